//! The casino's form.

use cabinet::Setup;
use cabinet::serial::{Impossible, ensure};
use serde::{Deserialize, Serialize};

use super::last_roll::check_last_roll;
use crate::engine::casino::progress::Progress;
use crate::engine::casino::table::{Guest, HOUSE_FUNDS};
use crate::engine::casino::{Bet, Casino, House, Order, Rail};
use crate::engine::{Call, Rules};

cabinet::serde_by_form!(Casino, Form);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Form {
    rules: Rules,
    /// How many are complete.
    rounds: u32,
    /// How many seats have called for the dice.
    called: u8,
    last_roll: Option<([u8; 2], Call)>,
    point: Option<u8>,
    /// By this shooter.
    points_made: Vec<u8>,
    totals_since_seven: Vec<u8>,
    guests: Vec<GuestForm>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GuestForm {
    playing: bool,
    bankroll: u32,
    bets: Vec<BetForm>,
    /// What `repeat` would bet.
    last_bets: Vec<(Bet, u32)>,
    /// The standing orders to keep so many dollars on a spot.
    kept: Vec<(Bet, u32)>,
    full_odds: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BetForm {
    bet: Bet,
    dollars: u32,
    /// Whether it was called on or off, if either.
    called_on: Option<bool>,
    travelled: bool,
}

impl From<&Casino> for Form {
    fn from(table: &Casino) -> Self {
        let Progress { point, points_made, totals } = table.rail(0).progress;
        let numbers = |bits: u16| (2..=12).filter(|number| bits >> number & 1 == 1).collect();
        Self {
            rules: table.rules(),
            rounds: table.rounds,
            called: table.betting,
            last_roll: table.last_roll,
            point,
            points_made: numbers(points_made),
            totals_since_seven: numbers(totals),
            guests: table.guests[..table.seats.into()].iter().map(GuestForm::from).collect(),
        }
    }
}

impl From<&Guest> for GuestForm {
    fn from(Guest { rail, playing, last_bets, orders }: &Guest) -> Self {
        let bet_form = |(bet, dollars)| BetForm {
            bet,
            dollars,
            called_on: rail.called_on(bet),
            travelled: rail.has_travelled(bet),
        };
        let kept =
            |order| if let Order::Keep(bet, dollars) = order { Some((bet, dollars)) } else { None };
        Self {
            playing: *playing,
            bankroll: rail.bankroll().try_into().unwrap_or(u32::MAX),
            bets: rail.bets().map(bet_form).collect(),
            last_bets: Bet::of_any_table()
                .zip(*last_bets)
                .filter(|&(_, dollars)| dollars > 0)
                .collect(),
            kept: orders.iter().filter_map(kept).collect(),
            full_odds: orders.iter().any(|order| order == Order::FullOdds),
        }
    }
}

impl TryFrom<Form> for Casino {
    type Error = Impossible;

    fn try_from(form: Form) -> Result<Self, Impossible> {
        ensure(form.rules.casino, "these are not the casino's rules")?;
        let seats = u8::try_from(form.guests.len()).unwrap_or(u8::MAX);
        let setup = Setup::for_people(form.rules, seats)
            .map_err(|_| Impossible::new("there must be one to four guests"))?;
        let mut table = Self::new(&setup);
        ensure(form.rounds <= table.round_limit, "play has gone past the last round")?;
        ensure(form.called <= seats, "more seats have called for the dice than there are")?;
        table.rounds = form.rounds;
        table.betting = form.called;
        table.last_roll = form.last_roll;
        let progress = form.progress(&form.rules.house())?;
        for (seat, guest) in table.guests.iter_mut().enumerate() {
            guest.rail.progress = progress;
            if let Some(guest_form) = form.guests.get(seat) {
                guest_form.fill(guest)?;
            }
        }
        Ok(table)
    }
}

impl Form {
    fn progress(&self, house: &House) -> Result<Progress, Impossible> {
        check_last_roll(self.last_roll, self.point, house.crapless)?;
        let are_points = self.points_made.iter().all(|number| house.points().contains(number));
        ensure(are_points, "a point that was made is not one of this table's")?;
        let are_totals =
            self.totals_since_seven.iter().all(|total| matches!(total, 2..=6 | 8..=12));
        ensure(are_totals, "a total since the last 7 is not from 2 to 12, or is 7")?;
        let bits = |numbers: &[u8]| numbers.iter().fold(0, |bits, number| bits | 1 << number);
        Ok(Progress {
            point: self.point,
            points_made: bits(&self.points_made),
            totals: bits(&self.totals_since_seven),
        })
    }
}

impl GuestForm {
    fn fill(&self, guest: &mut Guest) -> Result<(), Impossible> {
        let house = *guest.rail.house();
        let progress = guest.rail.progress;
        guest.playing = self.playing;
        guest.rail = Rail::new(house, self.bankroll.into());
        guest.rail.progress = progress;
        // Odds are checked against the bets that they stand behind, so those go down first.
        let (odds, flat_bets): (Vec<_>, Vec<_>) =
            self.bets.iter().partition(|form| form.bet.flat().is_some());
        for form in flat_bets.into_iter().chain(odds) {
            form.put_on(&mut guest.rail)?;
        }
        ensure(
            !self.playing || guest.rail.worth() < HOUSE_FUNDS,
            "a guest has broken the bank, and plays on",
        )?;
        for &(bet, dollars) in &self.last_bets {
            let spot = bet.spot().filter(|_| house.has_spot(bet));
            guest.last_bets
                [spot.ok_or(Impossible::new("this table has no such bet to repeat"))?] = dollars;
        }
        let kept = self.kept.iter().map(|&(bet, dollars)| Order::Keep(bet, dollars));
        for order in kept.chain(self.full_odds.then_some(Order::FullOdds)) {
            guest
                .orders
                .give(order, &house)
                .map_err(|_| Impossible::new("this table takes no such order"))?;
        }
        Ok(())
    }
}

impl BetForm {
    fn put_on(&self, rail: &mut Rail) -> Result<(), Impossible> {
        let &Self { bet, dollars, called_on, travelled } = self;
        let house = *rail.house();
        ensure(
            house.has_spot(bet) && rail.on(bet) == 0,
            "a bet is listed twice, or is not on this table",
        )?;
        let most = match bet.flat() {
            Some(_) => rail.limits(bet).map_or(0, |(_, most)| most),
            None => house.maximum,
        };
        ensure(house.check_amount(bet, dollars, most).is_ok(), "a bet is outside its limits")?;
        rail.stack(bet, dollars);
        if let Some(on) = called_on {
            rail.switch(bet, on)
                .map_err(|_| Impossible::new("that bet cannot be called on or off"))?;
        }
        if travelled {
            ensure(matches!(bet, Bet::Put(_) | Bet::DontComeOn(_)), "only a come bet travels")?;
            rail.mark_travelled(bet);
        }
        Ok(())
    }
}
