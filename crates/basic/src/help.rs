//! HELP.

/// Entries separated by blank lines. Each starts with its keywords, then a colon, then its form.
const ENTRIES: &str = include_str!("help.txt");
const SPEED: &str = "\
F12 changes the speed, even while a program runs: auto, XT, AT or max.
With auto, sums run at full speed, and delays and games run as on an XT.";

fn entries() -> impl Iterator<Item = (Vec<&'static str>, &'static str)> {
    ENTRIES
        .split("\n\n")
        .filter_map(|entry| entry.split_once(": "))
        .map(|(words, text)| (words.split(' ').collect(), text))
}

fn columns(words: &[&str], indent: usize) -> String {
    let line = |row: &[&str]| {
        let cells: String = row.iter().map(|word| format!("{word:9} ")).collect();
        format!("{:indent$}{}\n", "", cells.trim_end())
    };
    words.chunks((80 - indent) / 10).map(line).collect()
}

/// What HELP prints about a keyword, or with none, about getting started.
pub(crate) fn page<'a>(word: Option<&str>, roms: impl Iterator<Item = &'a String>) -> String {
    let roms: Vec<_> = roms.map(String::as_str).collect();
    match word.map(|word| word.trim_end_matches(['$', '(', '#'])) {
        None => format!(
            "RUN \"NAME\"        starts a program, such as\n{}\
             FILES             lists the programs; LOAD \"NAME\" and LIST show one\n\
             NEW               clears the program that is in memory, for one of your own\n\
             10 PRINT \"HELLO\"  adds a line to it; RUN runs it, SAVE \"MINE\" keeps it\n\
             HELP PRINT        explains a keyword; HELP KEYWORDS lists them\n\
             F12               changes the speed: auto, XT, AT or max. F11 mutes the sound\n\
             SYSTEM            leaves. Ctrl-C stops a program.",
            columns(&roms, 18)
        ),
        Some("SPEED") => SPEED.into(),
        Some("KEYWORDS") => {
            let mut words: Vec<_> = entries().flat_map(|(words, _)| words).collect();
            words.sort_unstable();
            columns(&words, 0)
        }
        Some(word) => match entries()
            .find(|(words, _)| words.iter().any(|known| known.trim_end_matches('$') == word))
        {
            Some((_, text)) => text.into(),
            None if roms.contains(&word) => {
                format!("{word} is a program: RUN \"{word}\" starts it.")
            }
            None => format!("There is no help on {word:.20}. HELP KEYWORDS lists what there is."),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::Keyword;

    #[test]
    fn every_keyword_is_explained_within_the_screen() {
        for word in
            Keyword::ALL.iter().filter(|keyword| keyword.is_word()).map(|word| word.spelling())
        {
            assert!(!page(Some(word), [].iter()).starts_with("There is no help"), "{word}");
        }
        assert!(entries().flat_map(|(_, text)| text.lines()).all(|line| line.len() < 80));
        let roms = vec!["BLACKJACK".to_owned(); 20];
        assert!(page(None, roms.iter()).lines().all(|line| line.len() < 80));
    }
}
