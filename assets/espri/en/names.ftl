ruleset-espri = ESPRI magic

## Stats and roles

stat-spring = Spring
stat-summer = Summer
stat-autumn = Autumn
stat-winter = Winter
stat-time = Time
stat-devotion = Devotion
stat-rupture = Rupture
stat-prayers = Prayers
stat-harmony = Harmony
stat-talisman = Talisman
stat-liturgy = Liturgy
stat-wound = Wound
stat-aggravation = Aggravation
stat-role = role
stat-guardian = Guardian’s Season
word-priestess = Priestess
word-sorcerer = Sorcerer
word-none = none
word-pass = success
word-fail = failure
espri-guardian = Guardian of { $season ->
    [spring] Spring
    [summer] Summer
    [autumn] Autumn
   *[winter] Winter
}
espri-outcome-critical-failure = critical failure
espri-outcome-failure = failure
espri-outcome-bitter = bitter success
espri-outcome-success = success
espri-outcome-critical = critical success

## Commands

help-espri-add = Adds creatures. A caster is “guardian SEASON”, “priestess” or “sorcerer”; HP are optional.
help-espri-learn = Puts a spell on a character’s list, with its usual costs. Casting one does so too.
verb-board = Set a quadrant
help-espri-board = Sets a quadrant’s gems, and the haloed squares that its Nymph has reached.
verb-cast = Cast
help-espri-cast = Pays for a spell and casts it: “words” are harvested keywords, “will” those spoken as a wish.
verb-extend = Extend a spell
help-espri-extend = Changes a spell at work. An increase is paid for; a decrease is free.
verb-dismiss = Dismiss a spell
help-espri-dismiss = Ends one of a caster’s spells, or frees some of its targets.
verb-resist = Resist
help-espri-resist = Applies the outcome of a target’s resistance. Naming another one corrects it.
verb-ritual = Ritual
help-espri-ritual = Starts a Ritual, which takes time and no gem. Its Appel then falls due.
verb-analyze = Analyze a spell
help-espri-analyze = Says what an Appel under the guessed Season tells of a spell.
verb-oppose = Oppose two spells
help-espri-oppose = On one target, the stronger of these spells then applies, less the other’s Intensity.
verb-liken = Liken two spells
help-espri-liken = On one target, only the stronger of these spells then applies.

## Keys

job-espri-cast = cast
    .help = Cast a spell: its cost, then its keywords as they are spoken
job-espri-ritual = ritual
    .help = Start a Ritual
job-espri-extend = extend
    .help = Change a spell at work
job-espri-board = board
    .help = Set the gems and the Nymphs
job-espri-resist = resist
    .help = Name the outcome of the creature’s resistance
job-espri-analyze = analyze
    .help = Analyze a spell

## Fields

field-role = role
field-other-spell = other spell
field-season = Season
field-subtlety = Subtlety
field-range = range
field-area = area
field-duration = duration
field-intensity = intensity
field-adjust = adjustment
field-words = harvested
field-will = willed
field-surplus = surplus to
field-from = Time gems from
field-outcome = outcome
field-helpers = helpers
field-extra = extra hours
field-instant = instant
field-wound = Wound
field-gems = gems
field-time = Time
field-rupture = Rupture
field-nymph = Nymph
