" Iteration II levels. See parlor-level(5).
if exists('b:did_ftplugin')
	finish
endif
let b:did_ftplugin = 1

compiler parlor
setlocal commentstring=//\ %s comments=:// expandtab nowrap textwidth=0

let b:undo_ftplugin = 'setlocal makeprg< errorformat< commentstring< comments< expandtab< wrap<'
	\ . ' textwidth<'
