title: Meals
when: One a day, or be Deprived
label: Meal
columns: [Needs, Effect]
rows:
  Desperate: [Raw meat or fish, WIL Save]
  Fresh: [Raw fruit or vegetables, Nothing more]
  Simple: ["Cooked food, or rations", −1 Fatigue]
  Fancy: ["Several ingredients, fire, pot", Clears Fatigue]
