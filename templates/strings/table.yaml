table.result: Result
table.streak: "{result} {times} times in a row becomes {becomes}."
table.ladder: "Steps up: {steps}"
table.nothing: No result
table.empty: (empty)
