addEventListener("load", () => TABLES.has("tales/morals") && play({ table: "tales/morals" }));
