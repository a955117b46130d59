//! Lifetime figures, with charts.

use oddsbox_app::records::stats::{self as words, StatsCard};
use oddsbox_app::records::{self, Chart, ChartShape, PlayerFigures};
use oddsbox_app::text::{Figure, Section};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{self, Axis, Dataset, GraphType};

use super::canvas::{ACCENT, Canvas, GOOD, POINTER, at_most, row};
use super::input::{Binding, Input, bind, explain, key, moved};
use super::review::ReviewScreen;
use super::screen::{Context, Screen};
use crate::terminal::art;

/// For a figure with its label and note.
const FIGURE_COLUMNS: u16 = 29;
/// For a title and six bars.
const CHART_ROWS: u16 = 7;

pub(super) struct StatsScreen {
    players: Vec<PlayerFigures>,
    cursor: usize,
    /// One at a time leaves its charts room for their axes.
    game: usize,
}

impl StatsScreen {
    pub fn new(context: &Context) -> Self {
        let of = |records| records::StatsScreen::of(records, context.app.today()).players;
        Self { players: context.records.as_deref().map(of).unwrap_or_default(), cursor: 0, game: 0 }
    }
}

impl Screen for StatsScreen {
    fn title(&self) -> String {
        "Statistics".into()
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![explain("↑↓", "choose a player")];
        if self.players.get(self.cursor).is_some_and(|player| player.cards.len() > 1) {
            bindings.push(bind("g", "other game", key('g')));
        }
        bindings.push(bind("d", "calendar of dailies", key('d')));
        bindings
    }

    fn help(&self) -> Vec<Section> {
        let charts = "Charts run from the first match to the last.";
        vec![Section::new(
            "The figures",
            [words::BOX_GLOSSARY, words::QUACKEY_GLOSSARY, charts].map(String::from),
        )]
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        if input == key('g') {
            self.game = 1 - self.game;
            return;
        }
        if input == key('d')
            && let Some(player) = self.players.get(self.cursor)
        {
            return context.show(ReviewScreen::new(
                "The daily",
                vec![calendar(player)],
                Vec::new(),
            ));
        }
        self.cursor = moved(self.cursor, self.players.len(), 10, input).unwrap_or(self.cursor);
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        let Some(player) = self.players.get(self.cursor) else {
            return canvas.centred(at_most(area, u16::MAX, 1), words::NOTHING_YET);
        };
        let [names, figures] = Layout::horizontal([Constraint::Length(18), Constraint::Fill(1)])
            .areas(at_most(area, 140, 28));
        let names = canvas.panel(names, "Players");
        let top = (self.cursor + 1).saturating_sub(names.height.into());
        for (place, PlayerFigures { name, .. }) in
            self.players.iter().enumerate().skip(top).take(names.height.into())
        {
            let line = if place == self.cursor {
                format!("{POINTER} {name}").fg(ACCENT).bold()
            } else {
                format!("  {name}").into()
            };
            canvas.line(row(names, place - top), line);
            canvas.clickable(row(names, place - top), Input::Pick(place));
        }

        let daily = player.daily.iter().flat_map(|daily| &daily.figures);
        let daily: Line = daily
            .flat_map(|figure| [vec!["  ".into()], figure_line(figure).spans].concat())
            .collect();
        let strip = Constraint::Length(player.daily.is_some().into());
        let [game, strip] = Layout::vertical([Constraint::Fill(1), strip]).areas(figures);
        canvas.line(strip, daily);

        match player.cards.iter().cycle().nth(self.game) {
            Some(card) => draw_card(canvas, game, card, context),
            None => canvas.centred(at_most(game, u16::MAX, 1), words::NOTHING_YET),
        }
    }
}

fn calendar(player: &PlayerFigures) -> Section {
    let mut section = Section::new(&player.name, []);
    match &player.daily {
        Some(daily) => {
            for figure in &daily.figures {
                section.say(figure_line(figure).to_string());
            }
            daily.calendar.tables().into_iter().for_each(|month| section.show(month));
            section.say(daily.calendar.key);
        }
        None => section.say("No daily has been played."),
    }
    section.say("To play an earlier day: oddsbox quackey daily --date YYYY-MM-DD");
    section
}

fn figure_line(Figure { label, value, note }: &Figure) -> Line<'static> {
    let note = note.as_ref().map(|note| format!(" {note}")).unwrap_or_default();
    Line::from(vec![format!("{label}: ").dim(), value.clone().bold(), note.dim()])
}

fn draw_card(canvas: &mut Canvas<'_>, area: Rect, card: &StatsCard, context: &Context) {
    let area = canvas.panel(area, card.game);
    let abreast = usize::from(area.width / FIGURE_COLUMNS).max(1);
    let rows = card.figures.len().div_ceil(abreast) as u16;
    let columns = Layout::horizontal(vec![Constraint::Fill(1); abreast]);
    for (&column, figures) in columns.split(area).iter().zip(card.figures.chunks(rows.into())) {
        for (place, figure) in figures.iter().enumerate() {
            canvas.line(row(column, place), figure_line(figure));
        }
    }

    let gap = u16::from(area.height > rows + CHART_ROWS);
    let [_, charts] =
        Layout::vertical([Constraint::Length(rows + gap), Constraint::Fill(1)]).areas(area);
    let places = Layout::horizontal(vec![Constraint::Fill(1); card.charts.len()]).spacing(1);
    for (&area, chart) in places.split(charts).iter().zip(&card.charts) {
        let [title, plot] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        match chart.shape {
            _ if plot.height < 4 => continue,
            ChartShape::Line => draw_line(canvas, plot, chart),
            ChartShape::Bars => draw_bars(canvas, plot, chart, context),
        }
        canvas.line(title, chart.title.as_str().dim());
    }
}

fn draw_line(canvas: &mut Canvas<'_>, area: Rect, chart: &Chart) {
    let points: Vec<_> = (0..).map(f64::from).zip(chart.values.iter().copied()).collect();
    let line = Dataset::default().marker(Marker::Braille).graph_type(GraphType::Line).style(GOOD);
    let axis =
        |bounds, marks| Axis::default().bounds(bounds).labels(marks).style(Style::new().dim());

    let across = axis([0.0, (points.len() - 1) as f64], chart.across.clone());
    let up = axis([chart.low, chart.high], chart.up.clone());
    canvas.widget(area, widgets::Chart::new(vec![line.data(&points)]).x_axis(across).y_axis(up));

    // As one of the marks it would be cut short.
    let foot = row(area, usize::from(area.height) - 1);
    let width = chart.across_label.len() as u16;
    canvas.line(at_most(Rect { x: foot.x + 2, ..foot }, width, 1), chart.across_label.dim());
}

fn draw_bars(canvas: &mut Canvas<'_>, area: Rect, chart: &Chart, context: &Context) {
    for (place, (mark, &value)) in chart.across.iter().zip(&chart.values).enumerate() {
        let label = format!("{} {mark} ", chart.across_label);
        let taken = label.len() + 1 + chart.high.to_string().len();
        let room = usize::from(area.width).saturating_sub(taken);
        let bar = art::bar(chart.height_of(value), room, context.look);
        canvas.line(row(area, place), vec![label.dim(), bar.cyan(), format!(" {value}").into()]);
    }
}
