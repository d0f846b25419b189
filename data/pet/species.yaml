# A body has its two frames side by side, split by a semicolon; a row without one is the same in
# both. The mood fills in L, M and R with its face, and 1, 2 and 3 with its marks.
pet_species:
  - name: cat
    token: k
    color: orange
    names: [Byte, Tab, Grep, Mochi, Tilde, Purrl, Nibble, Stdin]
    talent: Pounce
    neglected_talent: Feral
    cheers:
      - You killed it, and left it where I would find it. At last.
      - I saw that fix. I chose not to knock it off the table.
    egg: |2
      1  /\_/\  2 ;1  /\_/|  2
        /  3  \
       |/\/\/\/|
       |  LMR  | ); |  LMR  |
       \       /( ; \       /_)
        '-...-'_/ ;  '-...-'
    hatchling: |2
      1  /\_/\  2
        ( LMR )
         (u3u)~   ;   (u3u)_
    juvenile: |2
      1  /\_/\  2
       =( LMR )=
         )   (  ) ;   )   ( (
        (  3  )(  ;  (  3  ) )
        (_m_m_)_) ;  (_m_m_)/
    adult: |2
      1 /\___/\ 2
       (  L R  )
       =\  M  /= ); =\  M  /=
        /     \ ( ;  /     \  )
       ( | 3 | )_); ( | 3 | )/
        (_)-(_)
    elder: |2
      1 /\___/\ 2
       ((L)-(R))
       =\  M  /=
       /   3   \_); /   3   \__
       \_m___m_/  ; \_m___n_/
      [:::::::::] ;[::::::.::]

  - name: duck
    token: q
    color: yellow
    names: [Waddle, Puddle, Quack, Bill, Drake, Rubber, Mallard, Eider]
    talent: Good Listener
    neglected_talent: Loud Quack
    cheers:
      - You explained it, and then you fixed it. I did the hard part.
      - One fewer. I shall float about it all day.
    egg: |2
      1  .---.  2
        /  3  \
       |/\/\/\/|
       |  L R  |
        \ <_> /   ;  \ <o> /
         _|"|_    ;   _/"\_
    hatchling: |2
      1    \|   2 ;1    |/   2
          (L R)>  ;    (L R)<
        <(_3_)
          ^ ^     ;   ^  ^
    juvenile: |2
      1    .-.  2
          (L R)=  ;    (L R)<
       |\_/  (
        \_> 3_)   ;  \_/ 3_)
      ~ ~~ ~~ ~~  ; ~~ ~~ ~~ ~
    adult: |2
      1   .---. 2
         ( L R )_
          \   (__>;    \   (__<
      |\__/    \
       \ \_> 3 /  ; \ \_/ 3 /
      ~^~~^~~^~~^~;^~~^~~^~~^~~
    elder: |2
      1    |"|  2
         __|=|__
         ( L R )_
      |\__\   (__>;|\__\   (__<
       \ \_> 3 )  ; \ \_/ 3 )
      ~^~~^~~^~~^~;^~~^~~^~~^~~

  - name: crab
    token: V
    color: red
    names: [Pinch, Clack, Borrow, Snips, Shelly, Rusty, Scuttle, Bisque]
    talent: Hard Shell
    neglected_talent: Crabby
    cheers:
      - Progress. Forwards, too, which I have only read about.
      - I would applaud, but it frightens people.
    egg: |2
      1  .---.  2
        /  3  \
      V|/\/\/\/|V ;Y|/\/\/\/|Y
      \|  LMR  |/
       \       /
        '-...-'
    hatchling: |2
      1 v     v 2 ;1 i     i 2
        \(LMR)/
         /"3"\    ;   |"3"|
    juvenile: |2
      (V) 1 2 (V) ;(|) 1 2 (|)
        \ L R /
        (  M  )
        //"3"\\   ;  /|"3"|\
    adult: |2
      (\/)1 2(\/) ;(||)1 2(||)
       \\ L R //
        \_|_|_/
       (   M   )
       /\__3__/\
       \ /   \ /  ;/  \   /  \
    elder: |2
      1  \^^^/  2
      (V) L R (V) ;(|) L R (V)
       \\_|_|_//
       (   M   )
       /\_\3/_/\
       \ / V \ /  ;/  \ V /  \

  - name: octopus
    token: "8"
    color: purple
    names: [Inky, Rebase, Octet, Thread, Squish, Merge, Blot, Fork]
    talent: Many Arms
    neglected_talent: Ink Cloud
    cheers:
      - Eight thumbs up, in spirit. I have no thumbs.
      - All three of my hearts approve this change.
    egg: |2
      1  .---.  2
        /  3  \
       |/\/\/\/|
       |  LMR  |
        \_____/
      (_/(_|_)\_) ; (_)(|)(_)
    hatchling: |2
      1   .-.   2
         (LMR)
          )))     ;    (((
    juvenile: |2
      1  .---.  2
        ( LMR )
         ) 3 (
        (/(|)\)   ;  )\)|(/(
    adult: |2
      1  .---.  2
        /  3  \
       (  L R  )
        \  M  /
       _/)/|\(\_  ;(_/(/|\)\_)
      (_/(_|_)\_) ;  (_)|(_)
    elder: |2
      1  _===_  2
        /_____\
       (  L R  ) s; (  L R  )s
        \  M  / c]
       _/)/3\(\_/ ;(_/(/3\)\_/
      (_/(_|_)    ;  (_)|(_)

  - name: ghost
    token: G
    color: sky
    names: [Boo, "Null", Daemon, Wisp, Reflog, Echo, Orphan, Shade]
    talent: Chill Touch
    neglected_talent: Haunting
    cheers:
      - Some unfinished business, finished. I hear it is wonderful.
      - It has passed on. I waved it through.
    egg: |2
      1  .---.  2
        /  3  \
       |/\/\/\/|
       |  LMR  |
        \     (   ;  )     /
         `-.__\   ;  /__.-'
    hatchling: |2
      1   .-.   2
         (LMR)
          \ (     ;    ) /
           \)     ;    (/
    juvenile: |2
      1  .---.  2
        | LMR |
       <|  3  |>  ; \|  3  |/
        |/\_/\|   ;  |\/^\/|
    adult: |2
      1  .---.  2
        / L R \
      __|  M  |__ ;\_|  M  |_/
      \    3    / ; \   3   /
       \       (  ;  )       \
        `~-~-~-~` ; '-~-~-~-~'
    elder: |2
      1  .--.__o 2;1  .--._   2
        /====\    ;  /====\o
       |  L R | , ; |  L R | '
       |   M  |_U
       |   3   \  ;/    3   |
       '~-~-~-~-' ;'-~-~-~-~'
