backup.title: Backup
backup.about: Your screens, tables, sheets, roll log and campaigns are kept only in this browser. Save them in one file, to keep them safe or to take them to another device. Restoring adds to what is here, and never overwrites it.
backup.save: Save a backup
backup.restore: Restore from a file
backup.held: "This browser holds {things}."
backup.nothing_held: This browser holds nothing yet.
backup.screens: "{count} screens"
backup.screens_one: 1 screen
backup.tables: "{count} tables"
backup.tables_one: 1 table
backup.campaigns: "{count} campaigns"
backup.campaigns_one: 1 campaign
backup.journeys: "{count} journeys"
backup.journeys_one: 1 journey
backup.sheets: "{count} sheets"
backup.sheets_one: 1 sheet
backup.encounters: "{count} encounters"
backup.encounters_one: 1 encounter
backup.rolls: "{count} rolls"
backup.rolls_one: 1 roll
backup.added: "Added {things}."
backup.nothing_added: Nothing was added, since it is all here already.
backup.log_full: "The log is full, so older rolls were left out: {count}."
backup.copy: "{name} (restored)"
backup.damaged: That is not a Wardenpress backup, or it is damaged. Nothing was changed.
backup.newer: That was saved by a newer edition of the site. Nothing was changed.
backup.newer_here: A newer edition of the site has saved things in this browser. Reload this page and try again. Nothing was changed.
backup.undeclared: The backup also holds things that this edition of the site does not know. They were left out, so keep the file.
backup.draws: Drawn cards, drawn rows and streaks were brought up to date.
backup.due: Some of your work is in no backup yet.
backup.kept: The browser has promised to keep it until you clear it yourself.
backup.not_kept: The browser has not promised to keep it. Safari, for one, clears it after a week without a visit.
backup.ask: Ask the browser to keep it
backup.no_thanks: No, thanks
backup.remind: Your work is saved only in this browser, which may clear it if you stay away for a while. A backup file keeps it safe.
backup.remind_framed: This site is shown inside another, so the browser may clear your work when it closes. A backup file keeps it safe.
backup.too_large: A backup is never larger than {most} MB. Nothing was changed.
backup.no_room: The browser has no room for it, or refuses to store it. Nothing was changed.
backup.moved: Under another address
backup.moved_about: This site may have moved. What was kept under its other address stays there too.
backup.moved_holds: "{address} holds {things}."
backup.bring: Bring them over
journey.moved: This browser has journeys under another address of this site.
journey.bring: Bring them over
