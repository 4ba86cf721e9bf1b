" Morpheus cartridges. See parlor-dream(5).
if exists('b:current_syntax')
	finish
endif
syntax case ignore
syntax spell toplevel

" Where two of these start at the same place, the later wins.
syntax match dreamKey /^\s*[[:alnum:]_]\+\ze\%(\s\+if\s[^:]*\)\=\s*:/
	\ nextgroup=dreamCondition skipwhite
syntax match dreamLogic
	\ /^\s*\%(\a\+[_ ]\%(CONSEQUENCE\|CHECK\)\|BEFORE\|AFTER\|DAMAGE\|EXPECT\|PICTURE\|\d\+\)\>.*/
	\ contains=dreamKey,dreamKeyword,dreamNumber,@NoSpell
syntax match dreamCondition /if\s[^:]*/ contained contains=dreamKeyword,dreamNumber,@NoSpell
syntax match dreamSection /^\s*\[\s*\a\+\s*\]/ contains=@NoSpell
syntax match dreamId /^\s*@[^:]*/ contains=@NoSpell
syntax match dreamBar /^\s*|/
syntax match dreamComment /^\s*\%(-\|#\|\/\/\).*/ contains=@Spell
syntax region dreamBraces matchgroup=dreamBar start=/{[&~]\=/ end=/}/ oneline
	\ contains=dreamBraces,dreamVariant
syntax match dreamVariant /|/ contained

syntax keyword dreamKeyword contained if and or not vs visits
syntax keyword dreamKeyword contained combat runevent random set clear end none usual fight
syntax match dreamNumber /\<\%(\d*d\d\+\|\d\+\%(\.\d\+\)\=\)\>/ contained

highlight default link dreamSection PreProc
highlight default link dreamId Type
highlight default link dreamKey Identifier
highlight default link dreamKeyword Statement
highlight default link dreamNumber Number
highlight default link dreamBar Special
highlight default link dreamVariant Special
highlight default link dreamBraces String
highlight default link dreamComment Comment

let b:current_syntax = 'dream'
