" Morpheus cartridges. See parlor-dream(5).
if exists('b:did_ftplugin')
	finish
endif
let b:did_ftplugin = 1

compiler parlor
setlocal commentstring=-\ %s comments=:\|,:-,:#,:// formatoptions+=q
" [d shows the event whose id is under the cursor, [_CTRL-D goes to it, and gf opens an INCLUDE.
let &l:define = '^\s*@'
let &l:include = '\c^\s*INCLUDE\s*:'

let b:undo_ftplugin = 'setlocal makeprg< errorformat< commentstring< comments< formatoptions<'
	\ . ' define< include<'
