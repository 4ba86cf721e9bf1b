" Iteration II levels. See parlor-level(5).
if exists('b:current_syntax')
	finish
endif

syntax match levelRow /^[#W .PTYdDlL_=rR]\+$/
	\ contains=levelWall,levelGoal,levelDoor,levelSwitch,levelRadiation,@NoSpell
syntax match levelWall /[#W]/ contained
syntax match levelGoal /[PTY]/ contained
syntax match levelDoor /[dD]/ contained
syntax match levelSwitch /[lL_=]/ contained
syntax match levelRadiation /[rR]/ contained

syntax case ignore
syntax match levelNumber /^\s*\d\+\s*$/
syntax match levelKey /^\s*\%(Title\|Subtitle[123]\=\|Hint\|Timelimit\|Critical\|Par\|Link\)\ze\s*:/
syntax match levelDoor /\<Door\s*#\s*\d\+/
syntax match levelSwitch /\<\%(Lever\|Plate\|Alarm\)\s*#\s*\d\+/
syntax match levelArrow /[=~]>/
syntax match levelComment /^\s*\/\/.*/

highlight default link levelWall NonText
highlight default link levelGoal Statement
highlight default link levelDoor Type
highlight default link levelSwitch Special
highlight default link levelRadiation PreProc
highlight default link levelNumber Number
highlight default link levelKey Identifier
highlight default link levelArrow Operator
highlight default link levelComment Comment

let b:current_syntax = 'parlorlevel'
