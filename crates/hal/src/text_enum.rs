//! Enums that are declared together with their texts.

use crate::text::Text;

/// An enum with a [`Text`] for each variant. Declare one with [`text_enum!`](crate::text_enum).
pub trait TextEnum: Copy + 'static {
    /// Every variant, in order.
    const VARIANTS: &'static [Self];

    /// Every variant's text, as one list written `one|two|three`.
    const TEXTS: Text;

    /// This variant's text.
    fn text(self) -> Text;

    /// The variant whose text is `word`, in any letter case.
    fn from_text(word: &str) -> Option<Self> {
        Self::VARIANTS.get(usize::from(Self::TEXTS.position(word)?)).copied()
    }
}

/// Declares an enum, which must derive `Copy`, with a text for each variant.
///
/// A `match` from variants to texts can compile to a table, which an 8-bit chip copies into RAM.
/// Here the texts are one list in flash. So no text may hold a `|`, and no variant a `cfg`.
///
/// ```
/// use hal::{TextEnum, text_enum};
///
/// text_enum! {
///     #[derive(Clone, Copy, Debug, PartialEq)]
///     enum Call {
///         Heads => "heads",
///         Tails => "tails",
///     }
/// }
///
/// assert_eq!(Call::Tails.text().as_str(), "tails");
/// assert_eq!(Call::from_text("HEADS"), Some(Call::Heads));
/// assert_eq!(Call::from_text("edge"), None);
/// ```
#[macro_export]
macro_rules! text_enum {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $(#[$first_attribute:meta])* $first:ident => $first_text:literal
            $(, $(#[$variant_attribute:meta])* $variant:ident => $text:literal)* $(,)?
        }
    ) => {
        $(#[$attribute])*
        $visibility enum $name {
            $(#[$first_attribute])* $first,
            $($(#[$variant_attribute])* $variant,)*
        }

        impl $crate::TextEnum for $name {
            const VARIANTS: &'static [Self] = &[Self::$first, $(Self::$variant),*];

            const TEXTS: $crate::Text = $crate::text!(concat!($first_text $(, "|", $text)*));

            fn text(self) -> $crate::Text {
                <Self as $crate::TextEnum>::TEXTS.part(self as u8)
            }
        }
    };
}
