table.result: Uitkomst
