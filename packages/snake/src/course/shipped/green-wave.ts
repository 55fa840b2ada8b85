/** Catch the first gate as it opens, and every other opens for you. */
export const GREEN_WAVE = `
course 1
name Green Wave
par-ms 10000

stage
######====######
................
................
................
................
######E..#######
#######..#######
#######*.#######
#######..D######
#######..#######
#######..#######
######C..#######
#######*.#######
#######..#######
#######..B######
#######..#######
#######..#######
######A..#######
................
................
................
................
................
................
level 13
laser A right off 4 warn 5 on 11
laser B left off 4 warn 5 on 11 offset 17
laser C right off 4 warn 5 on 11 offset 14
laser D left off 4 warn 5 on 11 offset 11
laser E right off 4 warn 5 on 11 offset 8

stage
######====######
................
................
................
................
######H.########
#######.##G#####
#######.....*.##
#############.##
#############.F#
#####D#######.##
##......*.....##
#C.#######E#####
##*#############
##......########
####B##.########
######A.########
................
................
................
................
................
................
................
level 13
laser A right off 3 warn 4 on 13 offset 18
laser B up off 3 warn 4 on 13 offset 13
laser C right off 3 warn 4 on 13 offset 9
laser D down off 3 warn 4 on 13 offset 5
laser E up off 3 warn 4 on 13
laser F left off 3 warn 4 on 13 offset 15
laser G down off 3 warn 4 on 13 offset 10
laser H right off 3 warn 4 on 13 offset 5
`;
