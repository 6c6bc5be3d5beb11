title: Forecast
when: Camp action, rolled in secret
roll: d6
rows:
  1-4: False forecast
  5-6: True forecast
legend:
  False forecast: Roll weather and announce it. Tomorrow, roll afresh.
  True forecast: Roll tomorrow’s weather now and announce it.
