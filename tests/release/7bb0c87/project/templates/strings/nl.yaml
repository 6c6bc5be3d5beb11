table.result: Resultaat
mine.print: Afdrukken
list.and: "{a} plus {b}"
