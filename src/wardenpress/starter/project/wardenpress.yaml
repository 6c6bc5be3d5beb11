# yaml-language-server: $schema=.schemas/settings.schema.json
# Settings for the whole project. Each of them may be left out.

title: The Sallow Fen
description: Rules and tables for crossing a marsh that does not want to be crossed.

# The look of the site and the PDFs: classic, grimoire, storybook or starport.
theme: classic

# The main colour of the site and the PDFs. It needs quotes, because # starts a comment.
accent: "#2f5d50"

# Every screen is made once for each paper.
papers: [letter, a4]

# Shown at the foot of every page and PDF:
# credit: By Your Name, [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)
