//! Playing, or watching a script, in a window.

mod bindings;
mod control;
mod desktop;
mod fit;
mod gamepad;
mod held;
mod pace;
mod speaker;
mod view;

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use brinebound_readers::controls::Action;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::WindowId;

pub(crate) use self::bindings::Bindings;
use self::control::Control;
pub(crate) use self::desktop::Desktop;
use self::gamepad::Gamepads;
use self::held::Held;
use self::pace::Pace;
use self::speaker::Speaker;
use self::view::View;
use crate::cli::WindowOptions;
use crate::host::Host;
use crate::playback::Playback;
use crate::{console, files};

/// Who presses the buttons.
pub(crate) enum Pilot<'a> {
    Player,
    Script(Playback<'a>),
}

/// All that a window needs besides the game.
pub(crate) struct Cockpit<'a> {
    pub(crate) pilot: Pilot<'a>,
    pub(crate) options: &'a WindowOptions,
    pub(crate) bindings: Bindings,
    /// The folder that the screenshot key writes to.
    pub(crate) screenshots: PathBuf,
}

impl Desktop {
    /// Plays until the window is closed or the script ends.
    pub(crate) fn play(self, host: &mut Host, cockpit: Cockpit<'_>) -> Result<()> {
        let mut app = App {
            host,
            speaker: (!cockpit.options.mute).then(Speaker::open).flatten(),
            gamepads: Gamepads::open(),
            cockpit,
            view: None,
            held: Held::default(),
            modifiers: ModifiersState::empty(),
            in_background: false,
            pace: Pace {
                due: Instant::now(),
            },
            outcome: Ok(()),
        };
        self.0.run_app(&mut app).context("the display was lost")?;
        app.outcome
    }
}

struct App<'a, 'script> {
    host: &'a mut Host,
    cockpit: Cockpit<'script>,
    view: Option<View>,
    speaker: Option<Speaker>,
    gamepads: Option<Gamepads>,
    held: Held,
    modifiers: ModifiersState,
    in_background: bool,
    pace: Pace,
    outcome: Result<()>,
}

impl App<'_, '_> {
    /// Plays the frames that are due, and says whether there will be more.
    fn catch_up(&mut self) -> Result<bool> {
        for (pad, down) in self
            .gamepads
            .as_mut()
            .map(Gamepads::changes)
            .unwrap_or_default()
        {
            // Gamepads report to every program, whichever has the focus.
            self.control_moved(Control::Pad(pad), down && !self.in_background);
        }
        for _ in 0..self.pace.take_due(Instant::now()) {
            let buttons = match &mut self.cockpit.pilot {
                Pilot::Player => Some(self.held.next_frame()),
                Pilot::Script(playback) => playback.next_frame(self.host)?,
            };
            let Some(buttons) = buttons else {
                return Ok(false);
            };
            self.host.tick(buttons)?;
            if let Some(speaker) = &self.speaker {
                speaker.play(self.host.sound());
            }
            self.view.iter().for_each(View::request_redraw);
        }
        Ok(true)
    }

    fn key_moved(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else {
            return;
        };
        let down = event.state.is_pressed();
        match key {
            _ if event.repeat => {}
            KeyCode::Enter | KeyCode::NumpadEnter if down && self.modifiers.alt_key() => {
                self.view.iter().for_each(View::toggle_fullscreen);
            }
            // These are meant for the desktop.
            KeyCode::Tab | KeyCode::Escape if down && self.is_shortcut() => {}
            _ => self.control_moved(Control::Key(key), down),
        }
    }

    fn is_shortcut(&self) -> bool {
        self.modifiers.alt_key() || self.modifiers.super_key()
    }

    fn control_moved(&mut self, control: Control, down: bool) {
        if !down {
            return self.held.release(control);
        }
        match self.cockpit.bindings.action(control) {
            Some(Action::Button(button)) => self.held.press(control, button),
            Some(Action::Fullscreen) => self.view.iter().for_each(View::toggle_fullscreen),
            Some(Action::Screenshot) => match self.screenshot() {
                Ok(path) => console::note(format_args!("screenshot: {}", path.display())),
                Err(error) => console::warn(error),
            },
            None => {}
        }
    }

    fn screenshot(&mut self) -> Result<PathBuf> {
        let folder = &self.cockpit.screenshots;
        let name = |number| folder.join(format!("brinebound-{number:04}.png"));
        let png = self.host.picture().png()?;
        fs::create_dir_all(folder)
            .and_then(|()| files::create_numbered(name, &png))
            .with_context(|| format!("cannot write a screenshot in {}", folder.display()))
    }

    fn stop_on_error(&mut self, events: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() && self.outcome.is_ok() {
            self.outcome = result;
            events.exit();
        }
    }
}

impl ApplicationHandler for App<'_, '_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.view.is_none() {
            let opened = View::open(
                events,
                self.cockpit.options,
                &self.cockpit.bindings.legend(),
            );
            let opened = opened.map(|view| self.view = Some(view));
            self.stop_on_error(events, opened);
            self.pace.due = Instant::now();
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.view = None;
                events.exit();
            }
            WindowEvent::Focused(focused) => {
                self.in_background = !focused;
                if !focused {
                    self.held.release_all();
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // A synthetic press is a key that was already down when the focus came.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key_moved(&event),
            WindowEvent::RedrawRequested => {
                if let Some(view) = &mut self.view {
                    let shown = view.show(&self.host.picture(), self.host.backlight());
                    self.stop_on_error(events, shown);
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if events.exiting() {
            return;
        }
        match self.catch_up() {
            Ok(true) => events.set_control_flow(ControlFlow::WaitUntil(self.pace.due)),
            Ok(false) => events.exit(),
            Err(error) => self.stop_on_error(events, Err(error)),
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.view = None;
    }
}
