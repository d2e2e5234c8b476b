/* Every mode: its id, its name in flags and files, its label, and the sentence on its card. A row
 * here gives it MODE_<id>, its flag value, its card and its best scores. Its rules are the ModeType
 * <id>_MODE, in a file of its own. Challenge codes hold a mode's place, so a new one goes last.
 *
 * Several files read the rows, each with its own MODE, so this file has no include guard. */

MODE(CLASSIC, "classic", "Classic", "Catch flies, grow long, and keep clear.")
MODE(RUSH, "rush", "Rush", "Catch all that you can in one minute.")
MODE(FRENZY, "frenzy", "Frenzy", "The more you catch, the faster you go.")
MODE(STONES, "stones", "Stones", "Every other fly drops a stone.")
MODE(PORTALS, "portals", "Portals", "Eat one of a pair, and come out at the other.")
MODE(RESTLESS, "restless", "Restless", "The flies will not sit still.")
MODE(PEACEFUL, "peaceful", "Peaceful", "Nothing hurts you. End it from the menu.")
