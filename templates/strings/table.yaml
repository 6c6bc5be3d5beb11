table.result: Result
table.name: Name
table.in_short: In short
table.streak: "{result} {times} times in a row becomes {becomes}."
table.streak_twice: "{result} twice in a row becomes {becomes}."
table.ladder: "Steps up: {steps}"
table.nothing: No result
table.empty: (empty)
table.recipe_step: Step
table.recipe_roll: Roll in order
table.recipe_text: Read out

# The words of a rolled list: "opal, jet and opal".
list.comma: "{a}, {b}"
list.and: "{a} and {b}"
list.or: "{a} or {b}"
list.none: nothing

# How a roll in double brackets reads before it is rolled.
roll.again: roll again, ignoring this result
roll.twice: roll twice, ignoring this result
roll.again_times: roll {times} times, ignoring this result
roll.on: roll on {table}
roll.within: "[{roll}]"
roll.for: "{roll} for {column}"
roll.times: "{times} rolls on {roll}"
roll.different: "{list}, rerolling repeats"
roll.one_of: "{words} (d{sides})"
roll.one_of_fewer: "{words} (d{sides}, rerolling {rows})"
roll.at: "{table}, in the row for {key}"
roll.rounded: "{amount} (round down)"

# What the marks of dice such as 4d6kh3 mean, on paper.
roll.highest: keep the highest {count}
roll.lowest: keep the lowest {count}
roll.explode: on a {face}, roll again and add
roll.reroll_once: reroll a {face} once
roll.count: count the dice that show {face} or more

# How a variant changes a roll.
roll.by_column: using the “{title}” numbers
roll.with_dice: with {dice}
roll.reroll: rerolling {rows}
roll.ignore: with no result on {rows}
roll.counts_as: counting {rows} as {result}

# A result that is used again.
roll.step: "{name} from step {number}"
roll.step_column: "{name} from the row rolled in step {number}"
roll.same: the same {source}
roll.first: the first {source}
roll.second: the second {source}
roll.numbered: "{source} no. {number}"
roll.column: "{column} beside {name}"
roll.result: "{roll} result"
roll.list: "{table} results"
roll.total: total
roll.choice: choice

# What an export leaves to the reader, with another tool's rolls in it.
exported.times: "{times} × {roll}"
exported.column: "{name}’s {column}"
exported.at: "{table} for {key}"
