10 REM A menu of the ROM. SAVE it under another name, and make it your own.
20 READ N: DIM N$(N), A$(N)
30 FOR I = 1 TO N: READ N$(I), A$(I): NEXT
40 CLS: COLOR 14: PRINT "THE PARLOR": PRINT
50 FOR I = 1 TO N
60   COLOR 15: PRINT USING "##  \        \ "; I; N$(I);
70   COLOR 7: PRINT A$(I)
80 NEXT
90 PRINT: INPUT "Which number (0 to leave)"; C
100 IF C = 0 THEN END
110 IF C < 1 OR C > N THEN 90
120 CLS: RUN N$(C)
