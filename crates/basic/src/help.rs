//! HELP.

/// Entries separated by blank lines. Each starts with its keywords, then a colon, then its form.
const ENTRIES: &str = include_str!("help.txt");

fn entries() -> impl Iterator<Item = (Vec<&'static str>, &'static str)> {
    ENTRIES
        .split("\n\n")
        .filter_map(|entry| entry.split_once(": "))
        .map(|(words, text)| (words.split(' ').collect(), text))
}

/// What HELP prints about a keyword, or with none, about getting started.
pub(crate) fn page<'a>(word: Option<&str>, roms: impl Iterator<Item = &'a String>) -> String {
    match word.map(|word| word.trim_end_matches(['$', '(', '#'])) {
        None => format!(
            "RUN \"NAME\"        starts a program: {}\n\
             FILES             lists the programs; LOAD \"NAME\" and LIST show one\n\
             10 PRINT \"HELLO\"  begins one of your own; RUN runs it, SAVE \"MINE\" keeps it\n\
             HELP PRINT        explains a keyword; HELP KEYWORDS lists them\n\
             SYSTEM            leaves. Ctrl-C stops a program.",
            roms.map(String::as_str).collect::<Vec<_>>().join(" ")
        ),
        Some("KEYWORDS") => {
            let mut words: Vec<_> = entries().flat_map(|(words, _)| words).collect();
            words.sort_unstable();
            words
                .chunks(8)
                .map(|row| {
                    row.iter()
                        .map(|word| format!("{word:10}"))
                        .collect::<String>()
                        .trim_end()
                        .to_owned()
                        + "\n"
                })
                .collect()
        }
        Some(word) => match entries()
            .find(|(words, _)| words.iter().any(|known| known.trim_end_matches('$') == word))
        {
            Some((_, text)) => text.into(),
            None => format!("There is no help on {word:.20}. HELP KEYWORDS lists what there is."),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_keyword_is_explained_within_the_screen() {
        for word in crate::token::keywords().filter(|word| word.starts_with(char::is_alphabetic)) {
            assert!(!page(Some(word), [].iter()).starts_with("There is no help"), "{word}");
        }
        assert!(entries().flat_map(|(_, text)| text.lines()).all(|line| line.len() < 80));
    }
}
