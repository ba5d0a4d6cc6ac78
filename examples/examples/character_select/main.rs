//! Up to four players join with pads or the keyboard, and each picks a fighter from one grid.

mod art;

use egui_reticle::{SeatEvent, prelude::*};

use crate::art::{NAMES, NIGHT, portrait};

fn card(seats: &Seats, seat: Seat, shown: &State<[usize; 4]>, choosing: &State<SeatSet>) -> View {
    let face = combine((seats.player(seat), shown, choosing), move |(player, shown, choosing)| {
        player.map(|player| (shown[seat.index()], choosing.contains(seat), player.is_unplugged))
    });
    let content = switch(&face, |face| match *face {
        None => (None, prompt(Nav::Submit, "Join")),
        Some((it, _, true)) => (Some(portrait(it, 12.0).alpha(0.3)), prompt(Nav::Submit, "Reconnect")),
        Some((it, true, _)) => (Some(portrait(it, 12.0)), prompt(Nav::Submit, "Pick")),
        Some((it, ..)) => (Some(portrait(it, 15.0).enter(Motion::zoom(1.2))), prompt(Nav::Cancel, "Change")),
    });
    let color = seats.style(seat).get().color;
    let frame = Brush::layers([Brush::color(color.gamma_multiply(0.12)), Brush::border(2.0, color)]);
    let name = format!("Player {}", seat.number());
    let title = choosing.map(move |seats| if seats.contains(seat) { name.clone() } else { "READY!".into() });
    let card = column((heading(title).color(color), content)).padding(12.0).align(Align2::CENTER_CENTER);
    card.expand([false, false]).size([260.0, 290.0]).background(frame.radius(12.0)).seats(seat).into()
}

fn main() -> eframe::Result {
    let (seats, shown, choosing) = (Seats::new(4), State::new([0; 4]), State::new(SeatSet::ALL));
    let tile = |fighter| {
        let (shown, choosing) = (shown.clone(), choosing.clone());
        portrait(fighter, 9.0)
            .on(EventKind::Select, move |cx, _| shown.update(|shown| shown[cx.seat().index()] = fighter))
            .on_activate(move |cx| choosing.update(|seats| seats.remove(cx.seat())))
            .on_click(NAMES[fighter])
    };
    // A player who has picked loses the grid, and gets the same place back with Cancel.
    let fighters = grid((0..8).map(tile)).columns(4).cell([260.0, 130.0]).spacing(18.0).seats(&choosing);
    let cards = row(seats.all().map(|seat| card(&seats, seat, &shown, &choosing))).gap(18.0);
    let page = column((heading("CHOOSE YOUR FIGHTER"), fighters, cards)).gap(24.0).expand([false, false]);
    let page = page.align(Align2::CENTER_CENTER).theme(Theme::console());
    let page = page.background(Brush::vertical(Color32::from_rgb(38, 30, 78), NIGHT));
    let mut screen = Screen::new(page).scaling(Scaling::Reference(vec2(1280.0, 720.0)));
    screen.use_seats(&seats);

    eframe::run_ui_native("Reticle: character select", Default::default(), move |ui, _| {
        let mut output = screen.show(ui);
        output.drain::<SeatEvent>().for_each(|event| println!("{event:?}"));
        for (seat, name) in output.drain_by_seat::<&str>() {
            println!("P{} picks {name}", seat.unwrap_or_default().number());
        }
        for (seat, Unhandled(command)) in output.drain_by_seat() {
            match seat.filter(|_| command == Nav::Cancel) {
                Some(seat) if choosing.get().contains(seat) => seats.leave(seat),
                Some(seat) => choosing.update(|seats| seats.insert(seat)),
                None => {}
            }
        }
    })
}
