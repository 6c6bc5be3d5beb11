dialog.portrait: In the print dialog, choose {paper} paper, portrait, at 100% and without margins.
dialog.landscape: In the print dialog, choose {paper} paper, landscape, at 100% and without margins.
