//! A first turn at the box, taught a sentence at a time.

use oddsbox_shut_the_box::Rules;
use oddsbox_table::BoxBoard;

use crate::play::Question;

pub(super) fn tip(rules: Rules, board: &BoxBoard, question: &Question) -> Option<String> {
    let rolls = board.round.turns.last()?.steps.len();
    let tip = match (question, rolls) {
        (Question::Roll { .. } | Question::Faces { .. }, 0) => {
            "Shut all the tiles that you can. Those left open make your score, and the lowest wins."
        }
        (Question::Roll { .. } | Question::Faces { .. }, 1) => {
            "Those tiles stay shut. You roll on until no tiles add up to your roll."
        }
        (Question::Roll { dice }, _) if dice.len() > 1 => {
            "You may now roll one die, which is better when only low tiles are left."
        }
        (Question::Tiles { moves, .. }, _) if moves.len() == 1 => {
            "There is only one way to make this roll, so its tiles are picked for you."
        }
        (Question::Tiles { moves, total }, 1) => {
            // An example would be taken for advice.
            return Some(if moves.iter().any(|one| one.tiles.len() == 1) {
                format!("Pick the {total}, or several tiles that add up to it.")
            } else {
                format!("No one tile makes {total}, so pick several that add up to it.")
            });
        }
        (Question::Tiles { .. }, 2) if rules.all_tiles().contains(7) => {
            "High tiles are the hardest to shut later, so shut them when you can."
        }
        (Question::Tiles { .. }, _) => "If you are not sure, Hint ranks your choices.",
        _ => return None,
    };
    Some(tip.into())
}
