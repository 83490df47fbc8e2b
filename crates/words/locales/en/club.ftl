## The club's frame

club-title = Club
club-tab-me = My page
club-tab-members = Members
club-tab-events = Tournaments
club-tab-studies = Studies
club-tab-progress = Progress
club-tab-settings = Settings

## Refusals

club-teacher-only = Only the teacher can do this.
club-enter-first = Enter the club first, with your card.
club-no-such-member = There is no such member. They may have been merged or erased.
club-no-name = A member needs a name.
club-too-long = “{ $text }” is longer than { $most } characters.
club-bad-birth-date = The birth date must be a real day between 1900 and today.
club-full = A club can have up to { $most } members. Erase some who have left.
club-already-there = { $name } is already in the club. For another pupil with this name, give a different group or birth date.
club-stale = This was changed on another device meanwhile, so nothing was saved. Look at it as it is now, and try again.
club-same-member = Choose two different members.
club-not-one-person = These two have played each other or are in the same tournament, so they cannot be merged. If that was a mistake, correct it first.
club-bad-day = The day of the game must be a real one, and not in the future.
