# The Print page. Each kind of PDF says what it is for, and how to print it and put it together.
site.print: Print
site.print_about: Screens, sheets and books for the table
pdf.choose: Your paper
pdf.advice: Print at actual size, and not “fit to page”.
pdf.none: The PDFs have not been made yet.
pdf.paper: "{paper} PDF"
pdf.season: "{season}, {paper}"
pdf.one_page: 1 page
pdf.pages: "{count} pages"
pdf.own_sheet: Roll a fresh one for your own route
pdf.own_cards: Cards and lists
pdf.own_cards_about: Open any table, and print it from its More button

pdf.screen_about: The tables and rules that you need most, to read at arm’s length.
pdf.screen_how: Print on one side. Slip each page into a sleeve of your screen, or tape the pages to card.
pdf.inserts_about: Loose pages for the screen, each with the tables for one case, such as one terrain.
pdf.inserts_how: Print on one side. Clip the page that you need to your screen, and swap it as things change.
pdf.sheet_about: A record of one journey, to keep in pencil.
pdf.sheet_how: Print one for each journey. You can also fill it in on a computer.
pdf.prerolled_about: A journey whose dice are already rolled, so that you only read the next line.
pdf.prerolled_how: Print the one that you need, and keep it behind your screen.
pdf.form_about: A sheet to fill in, with a pencil or on a computer.
pdf.form_how: Print one for each player, or as many as you need.
pdf.cards_about: Cards to shuffle and deal in place of a roll.
pdf.cards_how: Print on thick paper, and cut along the marks. If there are backs, print on both sides.
pdf.list_about: Results that are already rolled.
pdf.list_how: Tick off each one as you use it.
pdf.map_about: The whole region with its key, for the Warden’s eyes only.
pdf.map_how: Print on one side. If the map covers several pages, trim them and tape them together.
pdf.map_players_about: The region without its secrets, to lay on the table.
pdf.map_players_how: Print on one side, and let the players write on it.
pdf.page_about: A whole text on one side of paper.
pdf.page_how: Print one for each person who needs it.
pdf.bifold_about: A leaflet of four panels, from one sheet of paper.
pdf.bifold_how: Print on both sides, flipping on the short edge. Fold it in half at the marks.
pdf.trifold_about: A pamphlet of six panels, from one sheet of paper.
pdf.trifold_how: Print on both sides, flipping on the short edge. Fold the narrow panel in, and the cover over it.
pdf.pocketmod_about: A pocket book of eight pages, from one side of paper.
pdf.pocketmod_how: Crease every dotted line, and cut the solid one. Fold the sheet lengthwise, push its ends together, and close the book.
pdf.reading_about: The same panels in reading order, for a phone or a tablet.
pdf.reading_how: To print it, take the copy to fold instead.
pdf.booklet_about: All the rules and tables in reading order, for a tablet or a print shop.
pdf.booklet_how: To print it at home, take the booklet to fold instead.
pdf.imposed_about: The same book, arranged to fold at home.
pdf.imposed_how: Print on both sides, flipping on the short edge. Fold the stack in half, and staple along the fold.
