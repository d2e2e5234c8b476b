/* One row for each mode: its id, its name in flags and files, its label, and the sentence on its
 * card. A row gives the mode its constant MODE_<id>, its flag value, its card and its best scores.
 * Its rules are the ModeType <id>_MODE, in a file of its own. Challenge codes store a mode's
 * position in this list, so add a new mode at the end.
 *
 * Several files include this one, each with its own MODE macro, so it has no include guard. */

MODE(CLASSIC, "classic", N_("Classic"), N_("Catch flies, grow long, and keep clear."))
MODE(RUSH, "rush", N_("Rush"), N_("Catch all that you can in one minute."))
MODE(FRENZY, "frenzy", N_("Frenzy"), N_("The more you catch, the faster you go."))
MODE(STONES, "stones", N_("Stones"), N_("Every other fly drops a stone."))
MODE(PORTALS, "portals", N_("Portals"), N_("Eat one of a pair, and come out at the other."))
MODE(RESTLESS, "restless", N_("Restless"), N_("The flies will not sit still."))
MODE(PEACEFUL, "peaceful", N_("Peaceful"), N_("Nothing hurts you. End it from the menu."))
