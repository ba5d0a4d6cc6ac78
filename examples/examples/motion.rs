//! A game's menus in motion: pages that slide, a menu that comes in line by line, tiles that grow, a list whose rows
//! come, go and change places, numbers that ease, and a dialog on a spring.
//!
//! Options can slow it all down, or turn it off.

use egui_reticle::prelude::*;

const GOLD: Color32 = Color32::from_rgb(255, 196, 84);
const PILOTS: [(&str, u32); 7] =
    [("Vega", 31), ("Okoro", 12), ("Juniper", 44), ("Bram", 27), ("Sable", 38), ("Ito", 19), ("Wren", 8)];
const WORLDS: [(&str, [u8; 3]); 8] = [
    ("Cinder", [214, 96, 58]),
    ("Marrow", [104, 168, 96]),
    ("Halcyon", [76, 150, 214]),
    ("Vesper", [146, 100, 204]),
    ("Brine", [52, 168, 166]),
    ("Ochre", [204, 156, 62]),
    ("Rime", [140, 170, 200]),
    ("Ember", [196, 72, 112]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Page {
    Title,
    Missions,
    Squad,
    Options,
}

#[derive(Clone)]
struct Game {
    pages: Pages<Page>,
    squad: List<(&'static str, u32)>,
    world: State<usize>,
    launching: State<Option<&'static str>>,
    has_motion: State<bool>,
    is_slow: State<bool>,
}

impl Game {
    /// A duration, stretched in slow motion.
    fn time(&self, seconds: f32) -> f32 {
        if self.is_slow.get() { seconds * 10.0 } else { seconds }
    }

    fn drift(&self, side: Side, points: f32) -> Motion {
        Motion::slide(side).distance(points).and(Motion::fade()).timing(self.time(0.28))
    }

    fn menus(&self) -> View {
        let pop = Motion::zoom(0.85).and(Motion::fade()).timing(Timing::spring(self.time(0.3), 0.3));
        let motions = Motions {
            pages: self.drift(Side::End, 240.0),
            tabs: self.drift(Side::End, 80.0),
            popups: Some(self.drift(Side::Top, 16.0)),
            dialogs: Some(pop),
        };
        let game = self.clone();
        let pages = page_stack(&self.pages, move |page| match page {
            Page::Title => game.title(),
            Page::Missions => framed("Missions", game.missions()),
            Page::Squad => framed("Squad", game.squad()),
            Page::Options => framed("Options", game.options()),
        });
        let dialog = modal_for(&self.launching, |world| {
            let answers = row((button("Not yet").on_click_close(), button("Launch").on_click_close()));
            column((
                heading(format!("Set course for {world}?")),
                caption("The squad leaves at once."),
                answers,
            ))
        });
        stack((self.sky(), pages, dialog)).theme(Theme::console()).motions(motions).into()
    }

    /// A planet that takes the colour of the chosen world, and moves aside for each page.
    fn sky(&self) -> View {
        let slowly = Timing::curve(Easing::CubicInOut, self.time(0.7));
        let color = self.world.map(|world| color_of(*world)).eased(slowly);
        let planet = canvas(color, |cx, color: &Color32| {
            let (center, radius) = (cx.rect().center(), cx.rect().width() / 2.0);
            cx.circle(center, radius, color.gamma_multiply(0.12));
            for step in 0..64 {
                let t = step as f32 / 64.0;
                let shade = Color32::from_rgb(12, 14, 28).lerp_to_gamma(*color, 0.2 + 0.6 * t);
                cx.circle(center - Vec2::splat(radius * 0.33 * t), radius * (0.92 - 0.55 * t), shade);
            }
        });
        let is_home = self.pages.top().map(|top| *top == Some(Page::Title));
        let planet = planet
            .size(520.0)
            .anchor(Anchor::at(Align2::RIGHT_CENTER).margin(70.0))
            .offset(is_home.map(|home| if *home { Vec2::ZERO } else { vec2(220.0, 330.0) }).eased(slowly))
            .alpha(is_home.map(|home| if *home { 1.0 } else { 0.5 }).eased(slowly));
        stack(planet).clip().background(Background::Screen).into()
    }

    fn title(&self) -> View {
        let arrival = self.drift(Side::Start, 60.0).stagger(self.time(0.06));
        let entry = |(name, page)| {
            let look = State::new(Look::Normal);
            let nudge = look.map(|look| if *look == Look::Selected { vec2(18.0, 0.0) } else { Vec2::ZERO });
            button(name)
                .on_click_push(&self.pages, page)
                .report_look(&look)
                .offset(nudge.eased(Timing::spring(self.time(0.25), 0.35)))
                .enter(arrival)
        };
        let entries = [("Missions", Page::Missions), ("Squad", Page::Squad), ("Options", Page::Options)];
        let name = heading("FAR LANTERN").text_size(56.0).color(GOLD).enter(arrival);
        let menu = column((name, caption("Eight worlds. One way home.").enter(arrival), entries.map(entry)));
        stack(
            menu.gap(14.0).width(420.0).first_selected().anchor(Anchor::at(Align2::LEFT_CENTER).margin(96.0)),
        )
        .into()
    }

    fn missions(&self) -> View {
        let scale = PerLook { highlighted: 1.06, selected: 1.18, pressed: 1.1, ..PerLook::all(1.0) };
        let grows =
            Transition::Animate(Animation { scale, seconds: self.time(0.12), ..Animation::default() });
        let deal = Motion::zoom(0.6).and(Motion::spin(-0.3)).and(Motion::fade());
        let deal = deal.timing(Timing::spring(self.time(0.35), 0.25)).stagger(self.time(0.04));
        let tile = |(world, (name, _)): (usize, (&'static str, _))| {
            let art = canvas(color_of(world), |cx, color: &Color32| {
                cx.fill(cx.rect(), cx.theme().radius, color.lerp_to_gamma(Color32::BLACK, 0.55));
                cx.circle(cx.rect().center() - vec2(0.0, 16.0), 38.0, *color);
            });
            stack((
                art,
                label(name).color(Color32::WHITE).anchor(Anchor::at(Align2::CENTER_BOTTOM).margin(10.0)),
            ))
            .on_click_set(&self.launching, Some(name))
            .on_select_set(&self.world, world)
            .transition(grows.clone())
            .enter(deal)
        };
        let tiles = grid(WORLDS.into_iter().enumerate().map(tile)).cell([190.0, 150.0]).spacing(10.0);
        let danger =
            self.world.map(|world| (*world + 1) as f32 / 8.0).eased(Timing::spring(self.time(0.4), 0.3));
        let bounty = self.world.map(|world| 1200 + 875 * world).eased(self.time(0.5));
        let bounty = label(bounty.map(|credits| Text::from(format!("Bounty {credits} cr")))).color(GOLD);
        let details = row((label("Danger"), progress(danger).width(320.0), bounty)).gap(20.0);
        column((tiles.columns(4), details)).gap(36.0).into()
    }

    fn squad(&self) -> View {
        let (game, [joins, ranks]) = (self.clone(), [&self.squad; 2].map(List::clone));
        let pilot = move |&(name, skill): &(&'static str, u32)| {
            let squad = game.squad.clone();
            row((label(name).flexible_width(1.0), caption(format!("Skill {skill}"))))
                .padding((20.0, 12.0))
                .background(Background::Control)
                .on_activate(move |_| squad.retain(|pilot| pilot.0 != name))
                .enter(game.drift(Side::Start, 80.0).stagger(game.time(0.05)))
                .leave(game.drift(Side::End, 200.0))
                .glide(Timing::spring(game.time(0.35), 0.15))
        };
        let recruit = button("Recruit").on_activate(move |_| {
            if let Some(free) = PILOTS.into_iter().find(|pilot| !joins.snapshot().contains(pilot)) {
                _ = joins.insert(0, free);
            }
        });
        let sort = button("Sort by skill").on_activate(move |_| {
            let mut pilots = Vec::from_iter(ranks.snapshot());
            pilots.sort_by_key(|(_, skill)| std::cmp::Reverse(*skill));
            ranks.reset(pilots);
        });
        let orders = column((recruit, sort, caption("Pick a pilot to dismiss them."))).width(300.0);
        row((orders, column(each(&self.squad, |pilot| pilot.0, pilot)).width(480.0)))
            .gap(40.0)
            .align(Align2::LEFT_TOP)
            .into()
    }

    fn options(&self) -> View {
        let comfort = column((toggle("Motion", &self.has_motion), toggle("Slow motion", &self.is_slow)));
        let sound = column((
            slider(0..=10, &State::new(7)).label("Music"),
            dropdown(["Stereo", "Headphones", "Surround"], &State::new("Stereo")).label("Speakers"),
        ));
        tabs(&State::new(0), [tab("Comfort", comfort.first_selected()), tab("Sound", sound)])
            .max_width(760.0)
            .into()
    }
}

fn color_of(world: usize) -> Color32 {
    let [red, green, blue] = WORLDS[world].1;
    Color32::from_rgb(red, green, blue)
}

fn framed(title: &str, content: View) -> View {
    let content = stack(content).align(Align2::LEFT_TOP).grow();
    let hints = row((prompt(Nav::Submit, "Select"), prompt(Nav::Cancel, "Back"))).gap(24.0);
    column((heading(title).color(GOLD), content, hints)).gap(28.0).padding((96.0, 48.0)).into()
}

struct App {
    game: Game,
    screen: Screen,
    was_slow: bool,
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.screen.show(ui);
        let (has_motion, is_slow) = (self.game.has_motion.get(), self.game.is_slow.get());
        if self.screen.settings().motion != has_motion {
            self.screen.configure(|settings| settings.motion = has_motion);
        }
        if std::mem::replace(&mut self.was_slow, is_slow) != is_slow {
            self.screen.update(self.game.menus());
        }
    }
}

fn main() -> std::process::ExitCode {
    egui_reticle_examples::run("reticle-motion", "Reticle: motion", |_| {
        let game = Game {
            pages: Pages::new(Page::Title),
            squad: List::from_iter(PILOTS.into_iter().take(5)),
            world: State::new(2),
            launching: State::new(None),
            has_motion: State::new(true),
            is_slow: State::new(false),
        };
        let screen = Screen::new(game.menus()).scaling(Scaling::Reference(vec2(1280.0, 720.0)));
        App { game, screen, was_slow: false }
    })
}
