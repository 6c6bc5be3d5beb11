"""Where each script of the first release is now, if it has moved or been split."""

FORMER_FILES: dict[str, tuple[str, ...]] = {
    # The parts of a split file are listed each after those that it imports.
    "core/chance.js": ("core/seeded-random.js",),
    "core/dom.js": ("core/strings.js", "core/dom.js"),
    "core/shelf.js": ("core/loaded-tables.js",),
    "site/sitting.js": ("site/session.js", "site/play.js"),
    "journey/changes.js": ("journey/logic/changes.js",),
    "journey/fate.js": ("journey/logic/attempt.js",),
    "journey/fields.js": ("journey/views/fields.js",),
    "journey/forecast.js": ("journey/forecast/traveller.js", "journey/forecast/forecast.js"),
    "journey/odds-fate.js": ("journey/forecast/resolver.js",),
    "journey/outlook.js": ("journey/views/forecast.js",),
    "journey/plan.js": ("journey/logic/plan.js", "journey/views/plan-fields.js"),
    "journey/planner.js": ("journey/views/outputs.js", "journey/views/planner.js"),
    "journey/procedure.js": ("journey/logic/lifetimes.js", "journey/logic/procedure.js"),
    "journey/rules.js": ("journey/logic/rules.js",),
    "journey/saved.js": ("journey/storage/format.js", "journey/storage/store.js"),
    "journey/state.js": ("journey/logic/state.js",),
    "journey/steps.js": ("journey/logic/steps.js",),
    "journey/story.js": ("journey/logic/wording.js", "journey/logic/story.js"),
    "journey/view-form.js": ("journey/views/form.js",),
    "journey/view-log.js": ("journey/views/log.js",),
    "journey/view-party.js": ("journey/views/party.js",),
    "journey/view-tracker.js": ("journey/views/tracker.js",),
    "journey/view-turn.js": ("journey/views/turn.js",),
    "journey/ways.js": ("journey/forecast/exact.js",),
}
