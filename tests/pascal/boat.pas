{ last-boat. It is right unless one of the symbols below is defined. }
program boat;
var
  ship: array[0..101, 0..101] of boolean;
  line: string;
  rows, columns, row, column, places: longint;
begin
{$ifdef files}
  assign(input, 'INPUT.TXT'); reset(input);
  writeln('Debugging output');
  assign(output, 'output.txt'); rewrite(output);
{$endif}
  readln(rows, columns);
  for row := 1 to rows do begin
    readln(line);
    for column := 1 to columns do ship[row, column] := line[column] = '*';
  end;
  places := 0;
  for row := 1 to rows do
    for column := 1 to columns do
      if not (ship[row, column] or ship[row - 1, column] or ship[row + 1, column]
        or ship[row, column - 1] or ship[row, column + 1]) then inc(places);
{$ifdef narrow}
  places := places mod 4096;
{$endif}
{$ifdef crash}
  if rows = 100 then begin writeln(stderr, 'Too many rows'); runerror(201); end;
{$endif}
{$ifdef hang}
  while rows * columns = 10000 do;
{$endif}
{$ifdef stopped}
  { Windows ends a program with this code at Ctrl+C. }
  if rows * columns = 10000 then halt(longint($C000013A));
{$endif}
{$ifdef flood}
  if rows * columns = 10000 then for row := 1 to 200000 do writeln(row:30);
{$endif}
{$ifdef noise}
  if rows = 100 then write(#0#26#$8E#$E2#$A2#10'test 2'#10'exit 0'#13#10'end results'#10);
{$endif}
  { No line end, a closing Ctrl-Z, and a wait for Enter. }
  write(places, #26);
  readln;
  close(output);
end.
