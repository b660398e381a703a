#ifndef ONCE // @ marks a copy. The program reads its own file to learn its mask.                               //
#define ONCE                                                                                                    //
char *masks = "I#/#/#/#/,I####/,J.#/.#/##/,J###/..#/,J##/#/#/,J#/###/,L#/#/##/,L..#/###/,L##/.#/.#/,L###/#/,"   //
  "O##/##/,S.##/##/,S#/##/.#/,T###/.#/,T#/##/#/,T.#/###/,T.#/##/.#/,Z##/.##/,Z.#/##/#/,";                       //
main() {                                                                                                        //
  char mask[20] = "", *found; int file = open(__FILE__, 0), column = 0, copies = 0; char byte;                  //
  while (read(file, &byte, 1)) {                                                                                //
    if (byte == 64) { for (; copies < column / 114; copies++) strcat(mask, "."); strcat(mask, "#"); copies++; } //
    column++;                                                                                                   //
    if (byte == 10) { if (copies) strcat(mask, "/"); column = copies = 0; }                                     //
  }                                                                                                             //
  for (strcat(mask, ","), found = masks; strncmp(found + 1, mask, strlen(mask)) || *found < 65;) found++;       //
  putchar(*found);                                                                                              //
}                                                                                                               //
#endif                                                                                                          //
