credits.by: By {author}
