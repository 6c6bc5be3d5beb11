saltmere.thanks: Thank you for visiting {name}.
