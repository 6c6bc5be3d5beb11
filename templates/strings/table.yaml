table.result: Result
table.name: Name
table.in_short: In short
table.streak: "{result} {times} times in a row becomes {becomes}."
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
roll.times: "{times} × {roll}"
roll.different: "{list}, all different"
roll.one_of: "{words} (d{sides})"
roll.as: "{roll} (note as {name})"
roll.column: "{name}’s {column}"
roll.at: "{table} for {key}"
roll.rounded: "{amount} (round down)"
