//! What is in ROM.

use terminal::Cartridge;

const GAMES: [Cartridge; 4] = [
    Cartridge::of::<yacht::Desktop>(),
    Cartridge::of::<blokus::Desktop>(),
    Cartridge::of::<blackjack::Desktop>(),
    Cartridge::of::<craps::Desktop>(),
];

const LISTINGS: [(&str, &str); 3] = [
    ("GUESS", include_str!("../rom/GUESS.BAS")),
    ("PRIMES", include_str!("../rom/PRIMES.BAS")),
    ("SNAKE", include_str!("../rom/SNAKE.BAS")),
];

pub(crate) fn game(name: &str) -> Option<&'static Cartridge> {
    GAMES.iter().find(|game| game.name().eq_ignore_ascii_case(name.trim()))
}

/// Each program's name and listing.
pub(crate) fn programs() -> impl Iterator<Item = (String, String)> {
    let starter = |game: &Cartridge| {
        let name = game.name().to_uppercase();
        let listing = format!(
            "10 REM {name}\n20 REM {}\n30 REM The game is built in, and the next line starts it.\n40 CALL \"{name}\"\n",
            game.about()
        );
        (name, listing)
    };
    let entries = GAMES.iter().zip(1001..).map(|(game, line)| {
        format!("{line} DATA {}, \"{}\"\n", game.name().to_uppercase(), game.about())
    });
    let menu = format!(
        "{}1000 DATA {}\n{}",
        include_str!("../rom/MENU.BAS"),
        GAMES.len(),
        entries.collect::<String>()
    );
    GAMES
        .iter()
        .map(starter)
        .chain([("MENU".into(), menu)])
        .chain(LISTINGS.map(|(name, listing)| (name.into(), listing.into())))
}

pub(crate) fn greeting() -> String {
    let names: Vec<_> =
        GAMES.iter().map(|game| format!("\"{}\"", game.name().to_uppercase())).collect();
    format!(
        "Parlor BASIC {}\nTo play, type RUN {}. Or type HELP.\n",
        env!("CARGO_PKG_VERSION"),
        names.join(" or ")
    )
}
