//! What a page asks for, and the replies. `assets/page/protocol.js` is the other end.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::snapshot::chip;
use crate::message::Message;
use crate::players::{Chosen, Id, PlayerQuestion};
use crate::table::{GivenDice, Intent};
use crate::text::{Language, Text};

pub enum Wish {
    Join(JoinRequest),
    Leave(LeaveRequest),
    Intent(IntentRequest),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JoinRequest {
    pub hero: Id,
    #[serde(default)]
    pub lang: Language,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LeaveRequest {
    pub seat: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IntentRequest {
    pub seat: String,
    #[serde(default)]
    pub lang: Language,
    answers: Id,
    #[serde(default)]
    choices: Vec<Chosen>,
    dice: Option<GivenDice>,
}

#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "lowercase")]
pub enum Reply {
    Done,
    Late,
    Refused { cause: String },
    Joined { seat: String },
    Question { question: Value },
}

impl IntentRequest {
    pub fn into_intent(self) -> Intent {
        Intent { answers: self.answers, choices: self.choices, dice: self.dice }
    }
}

impl Reply {
    /// With no hint, as those are for the GM's keyboard.
    pub fn refused(cause: &Message, text: &Text) -> Self {
        Self::Refused { cause: text.say(cause) }
    }

    pub fn question(question: &PlayerQuestion, text: &Text) -> Self {
        let options = question.options.iter().map(|option| {
            json!({
                "id": option.id,
                "label": text.say(&option.label),
                "tag": option.tag,
                "detail": option.detail.as_ref().map(|detail| chip(text, detail)),
                "is_chosen": option.is_chosen,
            })
        });
        let question = json!({
            "title": text.say(&question.title),
            "takes": question.takes,
            "options": options.collect::<Value>(),
        });
        Self::Question { question }
    }
}
