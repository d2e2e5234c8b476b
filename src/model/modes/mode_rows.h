/* Every mode: its id, its name in flags and files, its label, and the sentence on its card. A row
 * here gives it MODE_<id>, its flag value, its card and its best scores. Its rules are the ModeType
 * <id>_MODE, in a file of its own. Challenge codes hold a mode's place, so a new one goes last.
 *
 * Several files read the rows, each with its own MODE, so this file has no include guard. */

MODE(CLASSIC, "classic", N_("Classic"), N_("Catch flies, grow long, and keep clear."))
MODE(RUSH, "rush", N_("Rush"), N_("Catch all that you can in one minute."))
MODE(FRENZY, "frenzy", N_("Frenzy"), N_("The more you catch, the faster you go."))
MODE(STONES, "stones", N_("Stones"), N_("Every other fly drops a stone."))
MODE(PORTALS, "portals", N_("Portals"), N_("Eat one of a pair, and come out at the other."))
MODE(RESTLESS, "restless", N_("Restless"), N_("The flies will not sit still."))
MODE(PEACEFUL, "peaceful", N_("Peaceful"), N_("Nothing hurts you. End it from the menu."))
