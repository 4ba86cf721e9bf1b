" :make checks the file with parlor, and :cnext visits each fault.
if exists('current_compiler')
	finish
endif
let current_compiler = 'parlor'

CompilerSet makeprg=parlor\ check\ --\ %:S
CompilerSet errorformat=%f:%l:%c:\ %t%*[a-z]:\ %m,%f:%l:\ %t%*[a-z]:\ %m,%f:\ %trror:\ %m,%-G%.%#
