table.result: Ergebnis
mine.print: Drucken
