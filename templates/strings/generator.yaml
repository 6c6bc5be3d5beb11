generator.ten: Roll ten
generator.ten_named: Roll ten of {name}
generator.lock_named: Lock {name}
generator.reroll_named: Reroll {name}
generator.unrolled: Press Roll to make one.
generator.copy_text: Copy as text
generator.copy_markdown: Copy as Markdown
generator.copy_link: Copy link
generator.copied: Copied.
generator.not_copied: The browser would not copy. Select the result and copy it by hand.
generator.changed: This may not be the result that was shared. The tables have changed, or the link is not whole.
