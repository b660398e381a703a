# @ marks a copy. The program reads its own file to learn its mask.                                      #
$masks = 'I#/#/#/#/,I####/,J.#/.#/##/,J###/..#/,J##/#/#/,J#/###/,L#/#/##/,L..#/###/,L##/.#/.#/,L###/#/,' #
  . 'O##/##/,S.##/##/,S#/##/.#/,T###/.#/,T#/##/#/,T.#/###/,T.#/##/.#/,Z##/.##/,Z.#/##/#/,';              #
open 0;                                                                                                  #
$mask .= '.' x (index($_, '#') / 106) . '#' x tr/\x40// . '/' for grep /\x40/, <0>;                      #
print $masks =~ /([A-Z])\Q$mask,/;                                                                       #
exit;                                                                                                    #
