//! Invisible controls that follow objects in a scene painted with plain egui.
//!
//! A click on a planet surveys it on another thread, and the result arrives through a state. A click that
//! misses reaches the scene, which drops a beacon there.

use std::time::Duration;

use egui_reticle::prelude::*;

struct Planet {
    name: &'static str,
    orbit: f32,
    color: Color32,
    /// Where its hotspot is, relative to the screen.
    rect: State<Rect>,
}

struct App {
    planets: Vec<Planet>,
    beacons: Vec<Pos2>,
    screen: Screen,
}

impl App {
    fn new() -> Self {
        let planets = [
            ("Cinder", 110.0, Color32::ORANGE),
            ("Marrow", 190.0, Color32::LIGHT_GREEN),
            ("Halcyon", 280.0, Color32::LIGHT_BLUE),
        ];
        let planets = Vec::from(planets.map(|(name, orbit, color)| Planet {
            name,
            orbit,
            color,
            rect: State::new(Rect::ZERO),
        }));
        let report = State::new("Click a planet, or select one with the arrows or a pad.".to_owned());
        let hotspots = planets.iter().map(|Planet { name, rect, .. }| {
            let (name, report) = (*name, report.clone());
            label("").named(name).rect(rect).on_activate(move |_| survey(name, report.clone()))
        });
        let status =
            label(&report).anchor(Anchor::at(Align2::CENTER_BOTTOM).margin(24.0)).pointer_through(true);
        Self {
            screen: Screen::new(stack((hotspots, status)).theme(Theme::console())),
            planets,
            beacons: Vec::new(),
        }
    }
}

fn survey(planet: &'static str, report: State<String>) {
    report.set(format!("Surveying {planet}..."));
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_millis(1200));
        let result = format!("{planet}: {} moons", planet.len() - 4);
        println!("{result}");
        report.set(result);
    });
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let (sky, time) = (ui.max_rect(), ui.input(|input| input.time));
        let scene = ui.interact(sky, ui.scope_id().with("scene"), egui::Sense::CLICK);
        if let Some(position) = scene.interact_pointer_pos().filter(|_| scene.clicked()) {
            println!("beacon at {position}");
            self.beacons.push(position);
        }
        let painter = ui.painter();
        painter.rect_filled(sky, 0.0, Color32::from_rgb(8, 10, 22));
        painter.circle_filled(sky.center(), 42.0, Color32::GOLD);
        self.beacons.iter().for_each(|beacon| _ = painter.circle_stroke(*beacon, 6.0, (2.0, Color32::RED)));
        for planet in &self.planets {
            let center = sky.center() + Vec2::angled((time * 12.0) as f32 / planet.orbit) * planet.orbit;
            painter.circle_stroke(sky.center(), planet.orbit, (1.0, Color32::from_gray(50)));
            painter.circle_filled(center, 18.0, planet.color);
            planet.rect.set(Rect::from_center_size(center - sky.min.to_vec2(), Vec2::splat(56.0)));
        }
        self.screen.show(ui);
        ui.request_repaint();
    }
}

fn main() -> std::process::ExitCode {
    egui_reticle_examples::run("reticle-hotspots", "Reticle: hotspots", |_| App::new())
}
