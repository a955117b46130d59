//! Lifetime figures, with charts.

use oddsbox_app::quackey::daily::Dailies;
use oddsbox_app::quackey::{DailyFigures, daily};
use oddsbox_app::records::stats as words;
use oddsbox_app::text::Section;
use oddsbox_table::{DiceStats, PlayerStats, Stats, Summary, TrendPoint};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::{ACCENT, Canvas, GOOD, POINTER, at_most, row};
use super::chart::chart;
use super::input::{Binding, Input, bind, explain, key, moved};
use super::review::ReviewScreen;
use super::screen::{Context, Screen};
use crate::terminal::art;

pub(super) struct StatsScreen {
    /// People first, and then bots.
    players: Vec<(String, PlayerStats)>,
    cursor: usize,
}

impl StatsScreen {
    pub fn new(matches: &[Summary]) -> Self {
        let mut players: Vec<_> = Stats::of(matches).players.into_iter().collect();
        players.retain(|(_, own)| own.shut_the_box.rounds + own.quackey.plays > 0);
        players.sort_by_key(|(name, _)| name.starts_with("bot:"));
        Self { players, cursor: 0 }
    }
}

impl Screen for StatsScreen {
    fn title(&self) -> String {
        "Statistics".into()
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![explain("↑↓", "choose a player"), bind("d", "calendar of dailies", key('d'))]
    }

    fn help(&self) -> Vec<Section> {
        let charts = "Charts run from the first match to the last.";
        vec![Section::new("The figures", [words::GLOSSARY.into(), charts.into()])]
    }

    fn input(&mut self, input: Input, context: &mut Context) {
        if input == key('d')
            && let Some((name, _)) = self.players.get(self.cursor)
        {
            return context.show(ReviewScreen::new(
                "The daily",
                vec![calendar(name, context)],
                Vec::new(),
            ));
        }
        self.cursor = moved(self.cursor, self.players.len(), 10, input).unwrap_or(self.cursor);
    }

    fn draw(&mut self, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
        let Some((name, own)) = self.players.get(self.cursor) else {
            return canvas.centred(at_most(area, u16::MAX, 1), words::NOTHING_YET);
        };
        let [names, figures] = Layout::horizontal([Constraint::Length(18), Constraint::Fill(1)])
            .areas(at_most(area, 140, 40));
        let names = canvas.panel(names, "Players");
        let top = (self.cursor + 1).saturating_sub(names.height.into());
        for (place, (name, _)) in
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

        let [upper, lower] =
            Layout::vertical([Constraint::Fill(3), Constraint::Fill(2)]).areas(figures);
        let boxes = &own.shut_the_box;
        let lines = words::shut_the_box(boxes);
        if let Some(charts) =
            summary(canvas, upper, "Shut the Box", (boxes.rounds > 0).then_some(lines))
        {
            let [accuracy, luck, dice] =
                Layout::horizontal([Constraint::Fill(1); 3]).spacing(2).areas(charts);
            skill_chart(canvas, accuracy, "Accuracy, %", &boxes.trend);
            let running =
                boxes.trend.iter().filter_map(|point| point.luck).scan(0.0, |sum, luck| {
                    *sum += luck;
                    Some(*sum)
                });
            let running: Vec<f64> = std::iter::once(0.0).chain(running).collect();
            let reach = running.iter().fold(1.0, |reach, luck| luck.abs().ceil().max(reach));
            chart(
                canvas,
                luck,
                "Luck, in wins",
                &(0..).map(f64::from).zip(running).collect::<Vec<_>>(),
                [-reach, reach],
                ACCENT,
            );
            faces(canvas, dice, &boxes.dice, context);
        }

        let quackey = &own.quackey;
        let mut lines = words::quackey(quackey);
        lines.extend(dailies(name, context).map(|figures| figures.summary));
        if let Some(area) = summary(canvas, lower, "Quackey", (quackey.plays > 0).then_some(lines))
        {
            skill_chart(canvas, area, "Share of par, %", &quackey.trend);
        }
    }
}

fn dailies(name: &str, context: &Context) -> Option<DailyFigures> {
    DailyFigures::of(name, &Dailies::of(context.records.as_ref()?, name), context.app.today())
}

fn calendar(name: &str, context: &Context) -> Section {
    let mut section = Section::new(name, []);
    match dailies(name, context) {
        Some(figures) => {
            section.say(figures.summary);
            section.show(figures.calendar.table());
            section.say(daily::CALENDAR_KEY);
        }
        None => section.say("No daily has been played."),
    }
    section.say("To play an earlier day: oddsbox quackey daily --date YYYY-MM-DD");
    section
}

/// Draws a game's panel and its lines, and returns the room for charts if it has been played.
fn summary(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &str,
    lines: Option<Vec<String>>,
) -> Option<Rect> {
    let area = canvas.panel(area, title);
    let played = lines.is_some();
    let lines = lines.unwrap_or(vec!["No round is finished yet.".into()]);
    let [text, charts] = Layout::vertical([
        Constraint::Length(lines.len() as u16 + u16::from(area.height > 9)),
        Constraint::Fill(1),
    ])
    .areas(area);
    canvas.paragraph(text, lines.into_iter().map(Line::from).collect());
    played.then_some(charts)
}

fn skill_chart(canvas: &mut Canvas<'_>, area: Rect, title: &str, trend: &[TrendPoint]) {
    let points: Vec<_> = (0..)
        .zip(trend)
        .map(|(place, point)| (f64::from(place), (100.0 * point.skill).clamp(0.0, 100.0)))
        .collect();
    chart(canvas, area, title, &points, [0.0, 100.0], GOOD);
}

fn faces(canvas: &mut Canvas<'_>, area: Rect, dice: &DiceStats, context: &Context) {
    canvas.line(area, format!("Faces; {:.0} expected", dice.expected[0]).dim());
    let most = dice.seen.into_iter().max().unwrap_or(0).max(1);
    let room = usize::from(area.width).saturating_sub(3 + most.to_string().len());
    for (face, seen) in (1..).zip(dice.seen) {
        let bar = art::bar(f64::from(seen) / f64::from(most), room, context.look);
        canvas.line(
            row(area, face),
            vec![format!("{face} ").dim(), bar.cyan(), format!(" {seen}").into()],
        );
    }
}
