//! What a wording can mean, in any language. Each enum is one table of `assets/5e/wordings/`.

use serde::Deserialize;

use crate::rules::fifth::effects::Way;

/// What stands around the rules of a power: its name, and sentences that only set the scene.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Frame {
    /// A whole sentence of look, sound or shape.
    Scenery,
    /// "It uses one of the following."
    Choices,
    /// What a sentence starts with, and no title does.
    Subject,
    Multiattack,
    Spellcasting,
    Recharge,
    PerDay,
    PerRest,
    Cost,
    /// "While bloodied", in a name.
    WhileBloodied,
    Concentration,
    /// How many legendary actions it has.
    LegendaryUses,
    /// A sentence of the rules that all legendary actions share.
    LegendaryRules,
    MagicWeapons,
    /// Dice, damage or a condition.
    Effect,
    /// An attack that is made in melee or at range.
    Thrown,
    /// A trait by which it takes other forms.
    Shapechanger,
    Heads,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Roll {
    Attack,
    /// "+4 to hit", which is an attack only at the head of a sentence.
    BareAttack,
    /// A save in the course of a sentence, after its targets.
    Save,
    /// "DC 12 Dex save", which is one only if its outcome follows.
    BareSave,
    /// A save as a heading, before its targets.
    SaveHeading,
    /// A roll that is no target's answer to the action: the user's own save, or a check.
    Other,
    /// A mention of the user that does not make it the one who rolls: "within 10 feet of the imp".
    Mention,
}

/// What a target must be, or what follows "if".
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Test {
    /// Reach, range, shape, line of sight, or being a creature at all.
    Always,
    /// How many it takes.
    Count,
    /// Any of a size, types and conditions.
    Is,
    IsNot,
    /// It bears a condition that the user gave.
    Held,
    NotHeld,
    HpAtMost,
    /// The damage has brought it to 0 HP.
    Felled,
    Bloodied,
    UserBloodied,
    Hurt,
    Advantage,
    /// The user grapples fewer than so many.
    HasRoom,
    /// Something that only the GM knows, such as a run-up.
    Way,
}

/// When an effect comes about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Stage {
    /// On a hit, or at once if there is no attack roll.
    #[default]
    Direct,
    Failure,
    FailureBy5,
    SecondFailure,
    Success,
    /// Whatever comes of the save.
    Either,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Outcome {
    /// A word that changes nothing.
    Nothing,
    /// A word at which a new clause starts, so that the one before is whole.
    Join,
    Or,
    /// The user starts a clause, which no wording holds.
    User,
    /// A joint after a condition: what follows is how that ends.
    Until,
    /// A clause whose extent is known, and which is left to the GM.
    Aside,
    /// The same, of something that lasts.
    Burden,
    /// An action by which anyone can end the last condition.
    Remedy,
    Hit,
    /// "Failure:", which holds until the next heading.
    Heading(Stage),
    On(Stage),
    If,
    /// Another word after which what came before may not always hold.
    Hedge,
    /// A word that is not understood, but tells where its reminder belongs.
    Sign,
    Otherwise,
    Half,
    /// A save against what has just been told.
    LateSave,
    /// What a success escapes, which it does anyway.
    Spared,
    Damage,
    /// Other damage in place of the last, on the condition that follows.
    Instead,
    /// Half of the last damage, likewise.
    HalfInstead,
    Recurring,
    Gives,
    /// A condition of another rulebook, which is marked but not played.
    Marks,
    /// A grapple that the user may take in place of the damage.
    GrapplesInstead,
    Releases,
    Escape,
    /// Ties what stands around it to a condition that was given.
    While,
    Lasts,
    /// The duration of what earlier sentences gave.
    AllLast,
    Ends,
    Repeats,
    RepeatsOnce,
    RepeatsOnDamage,
    EndsOnSuccess,
    /// The condition that a failed second save brings, told before the words "on a failure".
    Worsens,
    Immunity,
    ImmunityAtEnd,
    Forbids,
    Disadvantage,
    DisadvantageOnce,
    Subtracts,
    /// The next attack against the target has advantage.
    Exposed,
    ArmourClass,
    Drains,
    DrainEnds,
    DrainKills,
    Leech,
    Heals,
    HealsUser,
    TempHp,
    Cures,
    Dies,
    Drops,
    Stable,
    Vanishes,
    Parry,
    Magical,
    OnceARound,
    /// The user takes another of its actions.
    Uses,
    /// How many the user can hold before this action finds no other target.
    HoldsAtMost,
    Moves(Way),
    ChangesPlane,
    /// What being on another plane does anyway.
    StaysApart,
    /// The total cover of one who is swallowed.
    Encloses,
    Regurgitates,
    LeavesCorpse,
    FollowsUp,
    Hastens,
    /// The attack has advantage on one who is grappled or, if it is named, hits with no roll.
    Presses,
    UntilCured,
    /// A save that comes back, against a drain.
    Festers,
    CuredOnSuccess,
    DrainLastsWith,
    /// Each hit makes the wound worse.
    Widens,
    /// A failure by 5 or more, told by the save's total.
    OnLowSave,
}

/// A part of a Multiattack.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Routine {
    Nothing,
    And,
    /// Another routine starts.
    Or,
    /// A clause whose extent is known, and which is left to the GM.
    Aside,
    /// How many attacks there are, before they are named.
    Total,
    /// The attacks that the total is made of.
    Among,
    Step,
    /// A step with an action that the creature lacks.
    Absent,
    /// One attack for each head.
    Heads,
    OnlyOne,
    /// The same, of an attack that the creature lacks.
    OnlyOneAbsent,
    /// An attack that is made only if the one before hits.
    IfItHits,
    Never,
    Different,
    /// Names what is given up, and then what is taken.
    Replace,
    /// Names what is taken, and then what is given up.
    InPlaceOf,
}
