10 REM Guess the number: INPUT, IF and a loop.
20 RANDOMIZE TIMER
30 SECRET = INT(RND * 100) + 1
40 PRINT "I am thinking of a number from 1 to 100."
50 WHILE GUESS <> SECRET
60   INPUT "Your guess"; GUESS: TRIES = TRIES + 1
70   IF GUESS < SECRET THEN PRINT "Higher."
80   IF GUESS > SECRET THEN PRINT "Lower."
90 WEND
100 PRINT "Right, in"; TRIES; "tries. Seven are always enough."
