// Every symbol of Valgrind's libraries that we use and its installed headers do not declare.
// configure link-tests each one, and finds them by the line on which a declaration starts.
#pragma once

#include "plugin/guest.h"

extern const HChar *VG_(clo_toolname);
extern Bool VG_(clo_read_inline_info);
extern Int VG_(clo_error_exitcode);
extern Int VG_(clo_sanity_level);
extern Bool VG_(in_generated_code);
extern Bool VG_(clo_exit_on_first_error);
extern const HChar *VG_(clo_soname_synonyms);
extern Bool VG_(clo_trace_children);
extern Bool VG_(clo_child_silent_after_fork);
extern Int VG_(clo_merge_recursive_frames);
extern Bool VG_(clo_read_var_info);
extern Int VG_(clo_gen_suppressions);
extern Bool VG_(clo_show_error_list); // Later an Int, whose low byte serves as well.
extern Int VG_(cl_exec_fd);
extern void *VG_(threads);
extern UWord *VG_(client_auxv);
extern XArray *VG_(clo_suppressions);
extern VexControl vex_control; // VEX's own copy of clo_vex_control.

typedef struct {
    Int fd;
    enum { SINK_DESCRIPTOR, SINK_FILE, SINK_SOCKET } kind;
    HChar *file_name;
} OutputSink;

extern OutputSink VG_(log_output_sink);
extern OutputSink VG_(xml_output_sink);
extern const HChar *VG_(clo_log_fname_unexpanded);
extern const HChar *VG_(clo_xml_fname_unexpanded);
void VG_(print_preamble)(Bool logs_to_descriptor);
void VG_(elapsed_wallclock_time)(HChar *text, SizeT room);

// What the program has asked for, not what the core has installed.
SysRes VG_(do_sys_sigaction)(Int signal, const vki_sigaction_toK_t *, vki_sigaction_fromK_t *old);

// Moves FD among the descriptors that the program can neither see nor close.
Int VG_(safe_fd)(Int fd);
ThreadId VG_(lwpid_to_vgtid)(Int kernel_thread);
SysRes VG_(do_syscall)(UWord number, UWord, UWord, UWord, UWord, UWord, UWord, UWord, UWord);

SysRes VG_(am_mmap_anon_fixed_client)(Addr start, SizeT length, UInt protection);
SysRes VG_(am_munmap_client)(Bool *held_code, Addr start, SizeT length);

// The core's own way after a system call. The public one is allowed only in a client request.
void VG_(discard_translations)(Addr start, ULong length, const HChar *who);

// Changes whenever debug information is loaded or dropped.
UInt VG_(debuginfo_generation)(void);
Bool VG_(get_inst_offset_in_function)(DiEpoch epoch, Addr address, PtrdiffT *offset);
Bool VG_(get_fnname_raw)(DiEpoch epoch, Addr address, const HChar **name);
Int VG_(DebugInfo_syms_howmany)(const DebugInfo *object);
void VG_(DebugInfo_syms_getidx)(const DebugInfo *object, Int index, Addr *start, UInt *size,
                                const HChar **name, const HChar ***other_names, Bool *is_code,
                                Bool *is_resolver, Bool *is_global);
SizeT VG_(arena_malloc_usable_size)(Int arena, void *block);
void vgModuleLocal_canonicaliseTables(DebugInfo *object);
void vgModuleLocal_img_get(void *bytes, void *image, ULong offset, SizeT size);
Addr VG_(redir_do_lookup)(Addr address, Bool *is_wrapped);

// The core's copy of libiberty.
typedef void DemangledText(const HChar *text, SizeT length, void *context);
Int cplus_demangle_v3_callback(const HChar *symbol, Int flags, DemangledText *, void *context);
Int rust_demangle_callback(const HChar *symbol, Int flags, DemangledText *, void *context);
HChar *dlang_demangle(const HChar *symbol, Int flags);

// One step of the call-frame-information unwinder, reading only between the two limits.
Bool VG_(use_CF_info)(UnwindRegisters *registers, Addr lowest, Addr highest);

UInt VG_(get_n_errs_found)(void);
void VG_(show_all_errors)(Int verbosity, Bool xml, Int show_error_list); // The last from 3.23 on.
void VG_(show_error_counts_as_XML)(void);

// The linker sends the core's calls of NAME to __wrap_NAME, and ours of __real_NAME to the core.
#define WRAPPED(Result, name, parameters) \
    Result __real_##name parameters;      \
    Result __wrap_##name parameters

WRAPPED(void, vgPlain_nuke_all_threads_except, (ThreadId survivor, Int reason));
WRAPPED(Bool, vgPlain_should_we_trace_this_child, (const HChar *program, const HChar **arguments));
WRAPPED(ExeContext *, vgPlain_record_ExeContext, (ThreadId thread, Word first_ip_delta));
WRAPPED(Bool, vgPlain_gdbserver_report_signal, (vki_siginfo_t * info, ThreadId thread));
WRAPPED(void, vgPlain_redir_notify_new_DebugInfo, (const DebugInfo *object));
WRAPPED(void, vgPlain_redir_notify_delete_DebugInfo, (const DebugInfo *object));
WRAPPED(Addr, vgPlain_redir_do_lookup, (Addr address, Bool *is_wrapped));
WRAPPED(Bool, vgPlain_generic_match,
        (Bool whole, const void *patterns, SizeT pattern_size, UWord pattern_count,
         UWord first_pattern, const void *inputs, SizeT input_size, UWord input_count,
         UWord first_input, Bool (*is_star)(const void *), Bool (*is_query)(const void *),
         Bool (*matches)(const void *, const void *, void *, UWord), void *completer,
         Bool (*has_input)(void *, UWord)));
WRAPPED(Bool, vgPlain_string_match, (const HChar *pattern, const HChar *text));
WRAPPED(Bool, vgPlain_get_fnname_no_cxx_demangle,
        (DiEpoch, Addr, const HChar **, const InlIPCursor *));
WRAPPED(Int, vgPlain_sigaction, (Int number, const vki_sigaction_toK_t *, vki_sigaction_fromK_t *));
WRAPPED(SysRes, vgPlain_open, (const HChar *path, Int flags, Int mode));
WRAPPED(UWord, vgModuleLocal_do_syscall_for_client_WRK,
        (Word number, VexGuestArchState *state, const void *mask, void *saved_mask, Word size));
WRAPPED(void, vgPlain_stack_limits, (Addr sp, Addr *lowest, Addr *highest));
WRAPPED(void, vgPlain_logging_atfork_child, (ThreadId thread));
WRAPPED(VexTranslateResult, LibVEX_Translate, (VexTranslateArgs * arguments));
WRAPPED(IRSB *, cprop_BB, (IRSB * block));
WRAPPED(void, do_deadcode_BB, (IRSB * block));
WRAPPED(void, sanityCheckIRSB, (const IRSB *block, const HChar *caller, Bool flat, IRType word));
WRAPPED(const HChar *, vgPlain_describe_IP, (DiEpoch, Addr, const InlIPCursor *));
WRAPPED(InlIPCursor *, vgPlain_new_IIPC, (DiEpoch epoch, Addr address));
WRAPPED(Bool, vgPlain_get_filename, (DiEpoch epoch, Addr address, const HChar **file));
WRAPPED(Bool, vgPlain_get_linenum, (DiEpoch epoch, Addr address, UInt *line));
WRAPPED(Bool, vgPlain_get_filename_linenum,
        (DiEpoch, Addr, const HChar **, const HChar **, UInt *));
WRAPPED(void, vgModuleLocal_finish_CFSI_arrays, (DebugInfo * record));
WRAPPED(void *, vgModuleLocal_img_from_local_file, (const HChar *path));
WRAPPED(Int, vgModuleLocal_img_strcmp_c, (void *image, ULong offset, const HChar *name));
WRAPPED(void, vgModuleLocal_canonicaliseTables, (DebugInfo * object));
WRAPPED(void, vgModuleLocal_read_debuginfo_dwarf3, (void)); // Its parameters vary by version.
WRAPPED(void, vgPlain_synth_sigill, (ThreadId thread, Addr address));
WRAPPED(void, vgPlain_kill_self, (Int signal));
WRAPPED(void, vgPlain_show_sched_status, (Bool host_stack, Bool stack_usage, Bool exited_threads));
WRAPPED(void, vgPlain_exit, (Int status));
WRAPPED(UInt, vgPlain_printf, (const HChar *format, ...));

// Only the tuned checks of memcheck-lite need this one, so configure probes it separately.
typedef Int InstructionEmitter(Bool *is_counter, UChar *code, Int room, const void *instruction,
                               UWord is_64_bit, UWord host, const void *chain_slow,
                               const void *chain_fast, const void *indirect, const void *assisted);
InstructionEmitter __real_emit_AMD64Instr, __wrap_emit_AMD64Instr;
