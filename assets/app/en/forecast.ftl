## From the shell

cli-forecast = Play a game’s fight thousands of times, and say how it goes
cli-arg-encounter = A prepared encounter to bring in
cli-arg-aim = Whom both sides go for
cli-arg-runs = How many times to play it
cli-arg-threads = How many threads to use; without it, one for each core
forecast-progress = { $done } of { $runs } runs…
forecast-seed = The seed was { $seed }.

## Why there is none

forecast-error-rules = { $rules } has no forecast: its rules have no fights that Tactus could play.
forecast-error-no-hero = There is no hero standing to forecast a fight for.
forecast-error-no-foe = There is no foe standing. Add some, or choose an encounter.
forecast-error-crowd = A forecast takes { $limit } creatures at most.
forecast-error-threads = The forecast could not start its threads: { $cause }
forecast-error-bands = in “difficulty”, easy, fair and hard must fall in that order, from 100 at most to 1 at least

## Its figures

difficulty-easy = easy
difficulty-fair = fair
difficulty-hard = hard
difficulty-deadly = deadly
forecast-percent = { $value }%
forecast-with-margin = { $share } ±{ $margin }
forecast-win = Win { $share }: { $band }
forecast-length = { $turns ->
    [yes] { $usual } { $usual ->
        [one] round
       *[other] rounds
    }
   *[no] { $usual } s
} ({ $least }–{ $most })
forecast-any-falls = A hero falls { $share }
forecast-any-dies = A hero dies { $share }
forecast-undecided = Undecided { $share }
forecast-runs = { $runs } { $runs ->
    [one] run
   *[other] runs
}
forecast-column-falls = falls
forecast-column-dies = dies
forecast-column-hp = HP left
forecast-of = { $left }/{ $max }
forecast-present = there in { $share } of runs
forecast-chart-won = won, { $from }–{ $to }% HP
forecast-chart-undecided = undecided
forecast-chart-lost = lost

## What it assumed, and what it left out

forecast-assumed = Assumed
forecast-not-played = Not played
forecast-gap = { $who }: { $what }
forecast-and-more = { $who } and { $more } more
forecast-refused = Refused in { $runs } { $runs ->
    [one] run
   *[other] runs
}: { $cause }
forecast-assumes-aims = Aim of the party: { $party }. Of the foes: { $foes }.
forecast-assumes-start = { $under_way ->
    [yes] Each run goes on from the fight as it stands.
   *[no] { $turns ->
        [yes] Each run starts the fight and rolls its own initiative. Nobody is surprised.
       *[no] Each run starts the fight. Nobody is surprised.
    }
}
forecast-assumes-hidden = Hidden, but fighting from the start: { $who }.
forecast-assumes-neutral = Neutral, and taking no part: { $who }.
forecast-assumes-joined = Already there, and fighting beside the encounter: { $who }.
forecast-assumes-rolled = Each run rolls the encounter’s numbers and HP.
forecast-assumes-end = Nobody flees or strikes the fallen. The dying are played out after the fight. A run stops at { $has_rounds ->
    [yes] { $rounds } rounds
   *[no] { $span }
}.
## On screen

job-forecast = forecast
    .help = Forecast the fight or the encounter: who wins, who falls, and what a change would do
forecast-header = win { $share }{ $gaps ->
    [yes] {"*"}
   *[no] {""}
}
forecast-title = Forecast
forecast-title-of = Forecast: { $name }
forecast-working = Playing it out…
forecast-spark-lost = lost { $bar }
forecast-spark-won = won, no HP { $bars } all HP
forecast-first-gap = Not played: { $gap }{ $more ->
    [0] {""}
   *[other] {" "}And { $more } more.
}
forecast-at-the-end = At the end
forecast-make-it = { $is_built ->
    [yes] Make it… (a digit writes the numbers in)
   *[no] Make it… (a digit starts the fight)
}
forecast-proposal = { $foes }: win { $share }
forecast-no-proposal = No number of these foes gives that.
forecast-unknown-row = A row of the encounter is not understood. Mend it first.
forecast-on-a-copy = On a copy: { $changes }. Without that: win { $before }.
forecast-one-more = one more { $name }
forecast-leaves = { $who } leaves
forecast-aiming = { $who } aim: { $aim }
forecast-no-change = No change has been tried.
forecast-ask-change = Try on a copy
forecast-ask-change-help = Any command, such as “add Wolf x2”, “remove Ogre” or “heal party 10”.
forecast-typical-run = A typical run
forecast-bad-run = A bad run: 1 in 20 goes worse
forecast-nothing-to-mend = There is nothing to mend.
forecast-pick-gap = Mend
forecast-hint-whole = make it easy or hard
forecast-hint-mend = mend
forecast-hint-more = foes
forecast-hint-try = try
forecast-hint-aims = aims
forecast-hint-runs = typical, bad run
