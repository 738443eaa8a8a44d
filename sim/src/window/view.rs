//! The window itself.

use std::num::NonZeroU32;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use softbuffer::{Context, Surface};
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::desktop::no_window;
use super::fit::fit;
use crate::cli::WindowOptions;
use crate::screen::{Picture, SIDE};

/// The dimmest backlight still leaves the settings readable: this many percent.
const DIMMEST: u32 = 25;

pub(super) struct View {
    window: Rc<Window>,
    surface: Surface<Rc<Window>, Rc<Window>>,
}

impl View {
    pub(super) fn open(
        events: &ActiveEventLoop,
        options: &WindowOptions,
        legend: &str,
    ) -> Result<Self> {
        let side = SIDE * options.scale.unwrap_or_else(|| comfortable_scale(events));
        let attributes = Window::default_attributes()
            .with_title(format!("Brinebound   {legend}").trim_end())
            .with_inner_size(PhysicalSize::new(side, side))
            .with_min_inner_size(PhysicalSize::new(SIDE, SIDE));
        let window = Rc::new(events.create_window(attributes).map_err(no_window)?);
        let context = Context::new(window.clone()).map_err(no_window)?;
        let surface = Surface::new(&context, window.clone()).map_err(no_window)?;
        let view = Self { window, surface };
        if options.fullscreen {
            view.toggle_fullscreen();
        }
        Ok(view)
    }

    pub(super) fn toggle_fullscreen(&self) {
        let was_full = self.window.fullscreen().is_some();
        self.window
            .set_fullscreen((!was_full).then_some(Fullscreen::Borderless(None)));
        self.window.set_cursor_visible(was_full);
    }

    pub(super) fn request_redraw(&self) {
        self.window.request_redraw();
    }

    /// Shows a picture, with the backlight in percent.
    pub(super) fn show(&mut self, picture: &Picture, backlight: u8) -> Result<()> {
        let size = self.window.inner_size();
        let (Some(width), Some(height)) =
            (NonZeroU32::new(size.width), NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        let light = DIMMEST + (100 - DIMMEST) * u32::from(backlight.min(100)) / 100;
        let lit = |pixel: u32, &channel: &u8| pixel << 8 | (u32::from(channel) * light / 100);
        let pixels: Vec<u32> = picture
            .rgb()
            .iter()
            .map(|rgb| rgb.iter().fold(0, lit))
            .collect();

        let trouble = |error| anyhow!("cannot draw in the window: {error}");
        self.surface.resize(width, height).map_err(trouble)?;
        let mut buffer = self.surface.buffer_mut().map_err(trouble)?;
        fit(&pixels, SIDE as usize, &mut buffer, size.width as usize);
        self.window.pre_present_notify();
        buffer.present().map_err(trouble)
    }
}

/// The largest scale at which the window takes no more than three quarters of the monitor.
fn comfortable_scale(events: &ActiveEventLoop) -> u32 {
    let monitor = events
        .primary_monitor()
        .or_else(|| events.available_monitors().next());
    let shortest = monitor.map(|monitor| monitor.size().width.min(monitor.size().height));
    shortest.map_or(3, |side| (side * 3 / 4 / SIDE).max(1))
}
