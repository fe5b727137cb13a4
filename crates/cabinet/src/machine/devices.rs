//! The machine as a keypad and a display meet it: keys go in, and frames come out.

use hal::{Frame, Key, put};

use super::mode::{Menu, Mode};
use super::state::Machine;
use crate::frontend::Frontend;
use crate::game::Game;
use crate::journal::Journal;
use crate::scene::Pause;

impl<F: Frontend, J: Journal<F::Game>> Machine<F, J> {
    /// Takes a key.
    #[inline(never)]
    pub fn press(&mut self, key: Key) {
        let used_by_frontend = self.work(|frontend, game| frontend.press(key, game));
        if used_by_frontend {
            return;
        }
        match self.mode {
            Mode::Play => self.press_in_play(key),
            Mode::Menu(_) => self.press_in_menu(key),
            Mode::Page(_) => self.press_in_page(key),
            Mode::AwaitingHint | Mode::AwaitingReview => self.close_page(),
            Mode::Closed => {}
        }
    }

    fn press_in_play(&mut self, key: Key) {
        match key {
            Key::Up | Key::Back => self.open_menu(Menu::Game),
            _ if self.pause != Pause::None => self.end_pause(),
            Key::Down => self.ask_for_hint(),
            _ => {}
        }
    }

    /// What the display shows now.
    pub fn frame(&self) -> Frame {
        let mut frame = Frame::new(self.columns);
        match self.mode {
            Mode::Play => self.draw_game(&mut frame),
            Mode::Menu(_) => self.draw_menu(&mut frame),
            Mode::Page(_) => {
                self.draw_page(&mut frame);
            }
            Mode::AwaitingHint | Mode::AwaitingReview => put!(&mut frame, "Thinking..."),
            Mode::Closed => put!(&mut frame, F::Game::name(), "\nGoodbye"),
        }
        frame
    }

    /// Draws the game, whatever menu or page is over it.
    pub fn draw_game(&self, frame: &mut Frame) {
        self.scene(|scene| self.frontend.draw(scene, frame));
    }
}
