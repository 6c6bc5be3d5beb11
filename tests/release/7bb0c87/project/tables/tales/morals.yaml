rows: [Never trust a heron, Pay the ferry first, Still water lies, Count your oars]
