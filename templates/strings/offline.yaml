offline.outdated: An earlier version is saved. Save this one
offline.partial: Saved, but for files that the host withholds
